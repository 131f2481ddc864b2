from belieftrack.cli import main

main()

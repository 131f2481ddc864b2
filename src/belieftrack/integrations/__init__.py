"""belieftrack inside other frameworks. Each module needs only its own framework."""

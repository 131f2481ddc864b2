"""The fully statistical Neural Belief Tracker of Mrkšić and Vulić 2018."""

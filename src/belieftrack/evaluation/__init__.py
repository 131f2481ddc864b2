"""Scoring a tracker against gold states."""

"""Training, calibration and export. Only this part of belieftrack needs PyTorch."""

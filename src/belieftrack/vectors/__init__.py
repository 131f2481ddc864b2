"""Static word vectors: reading, distilling, specialising and scoring."""

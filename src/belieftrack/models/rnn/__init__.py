"""The delexicalised RNN of Mrkšić et al. 2015, after Henderson et al. 2014."""

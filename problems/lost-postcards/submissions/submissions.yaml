wrong_answer/two_equal_weights.py:
  message: can make their bundles look the same

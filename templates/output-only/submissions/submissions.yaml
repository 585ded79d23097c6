# A jury solution may also be a folder of outputs. This one has a best output, one with twice the blocks, and no others.
wrong_answer/by_hand:
  score: 37.5

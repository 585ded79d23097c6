solution: /submissions/accepted/reduced_basis.cpp
data:
  secret:
    data:
      - no-paints: {in: "1\n2 0 1"}
      - only-zeros: hidden_subspace.cpp q=10 bits=2 rank=0 buys=40 seed={seed}
      - largest-numbers: {in: "4\n1 1152921504606846975\n2 1152921504606846975 1\n2 0 1152921504606846976\n2 0 4294967297"}
      - tiny-full: hidden_subspace.cpp q=20 bits=3 rank=3 buys=30 seed={seed}
      - tiny-gaps: hidden_subspace.cpp q=40 bits=6 rank=3 buys=20 seed={seed}
      - tiny-ends: catalogue_ends.cpp bits=7 rank=4 order=falling seed={seed}
      - small-gaps: hidden_subspace.cpp q=500 bits=12 rank=7 buys=3 seed={seed}
      - small-wide: hidden_subspace.cpp q=500 bits={{bits}} rank=10 buys=5 seed={seed}
      - small-mostly-buying: hidden_subspace.cpp q=2000 bits=20 rank=12 buys=90 seed={seed}
      - medium-ends-rising: catalogue_ends.cpp bits={{bits}} rank={{bits}} order=rising seed={seed}
      - medium-ends-falling: catalogue_ends.cpp bits={{bits}} rank={{bits}} order=falling seed={seed}
      - medium-ends-with-gaps: catalogue_ends.cpp bits={{bits}} rank=40 order=falling seed={seed}
      - medium-past-32-bits: hidden_subspace.cpp q=5000 bits=40 rank=33 buys=1 seed={seed}
      - medium-full: hidden_subspace.cpp q=8000 bits={{bits}} rank={{bits}} buys=1 seed={seed}
      - large-half-buying: hidden_subspace.cpp q={{max_q}} bits={{bits}} rank=45 buys=50 seed={seed}
      - large-nearly-full: hidden_subspace.cpp q={{max_q}} bits={{bits}} rank=57 buys=1 seed={seed}
  invalid_input:
    data:
      no-events: {in: "0\n"}
      too-many-events: {in: "50001\n"}
      no-order: {in: "1\n1 5\n"}
      unknown-kind: {in: "2\n3 5\n2 0 1\n"}
      negative-shade: {in: "2\n1 -1\n2 0 1\n"}
      shade-too-large: {in: "1\n2 1152921504606846976 1\n"}
      k-zero: {in: "1\n2 0 0\n"}
      k-too-large: {in: "1\n2 0 1152921504606846977\n"}
      order-without-k: {in: "1\n2 0\n"}

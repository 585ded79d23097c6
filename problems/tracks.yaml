# The order in which to learn the problems. Difficulties run from 1 to 10, and are model-labelled.
version: 1
tracks:
  - id: first-steps
    name: First steps
    problems:
      - {id: lonely-integer, difficulty: 1, prerequisites: []}
      - {id: xor-swap, difficulty: 1, prerequisites: [lonely-integer]}
      - {id: add-without-plus, difficulty: 2, prerequisites: [xor-swap]}
      - {id: nim, difficulty: 3, prerequisites: [lonely-integer]}
  - id: linear-algebra
    name: Linear algebra over GF(2)
    problems:
      - {id: largest-subset, difficulty: 5, prerequisites: [lonely-integer]}
      - {id: lights-out, difficulty: 6, prerequisites: [largest-subset]}
      - {id: best-walk, difficulty: 6, prerequisites: [largest-subset]}
      - {id: range-bases, difficulty: 7, prerequisites: [largest-subset]}
      - {id: square-products, difficulty: 7, prerequisites: [largest-subset, lights-out]}

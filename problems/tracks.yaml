version: 1
tracks:
  - id: first-steps
    name: First steps
    problems: [lonely-integer, xor-swap, add-without-plus, nim]

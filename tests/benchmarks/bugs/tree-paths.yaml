- submission: wrong_answer/prefixes_32_bit.cpp
  kind: overflow
  smallest: "2 1\n1 2 4294967296\n1 2\n"
  why: With one station there is no key. Two stations and one question take seven tokens.
- submission: wrong_answer/trusts_the_order.cpp
  kind: wrong idea
  smallest: "3 1\n1 2 1\n3 2 0\n1 2\n"
  why: A single cable is right in either direction. Three stations and one question take ten tokens.

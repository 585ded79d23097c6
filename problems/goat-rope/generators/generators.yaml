solution: /submissions/accepted/hull_with_mirror_images.cpp
data:
  sample:
    test_group.yaml: &tolerance
      output_validator_args: [float_tolerance, "{{tolerance}}"]
  secret:
    test_group.yaml: *tolerance
    data:
      - one-post: box_of_posts.cpp n=1 r=1 width=0 height=0
      - longest-neck: box_of_posts.cpp n=2 r={{max_coordinate}} width={{max_coordinate}} height=0 seed={seed}
      - all-at-one-point: box_of_posts.cpp n=5 r=3 width=0 height=0
      - one-column: box_of_posts.cpp n=6 r=2 width=0 height=20 seed={seed}
      - one-row: box_of_posts.cpp n=6 r=2 width=20 height=0 seed={seed}
      - slanted-row: {in: "4 1\n2 5\n-4 9\n5 3\n-1 7\n"}
      - columns-at-both-ends: {in: "7 1\n0 1\n9 2\n0 6\n4 9\n9 5\n0 3\n9 1\n"}
      - whole-garden: {in: "5 1\n-1000000000 1\n1000000000 1000000000\n0 999999999\n1000000000 1\n-1000000000 1000000000\n"}
      - tiny-random: box_of_posts.cpp n=9 r=2 width=10 height=15 seed={seed}
      - small-crowded: box_of_posts.cpp n=60 r=1 width=4 height=7 seed={seed}
      - small-valley: arch.cpp n=30 shape=valley r=5 seed={seed}
      - small-dented-arch: arch.cpp n=100 shape=arch r=40 dents=50 seed={seed}
      - medium-huge-arch: arch.cpp n=2000 shape=arch scale=20000 r=1000 dents=30 seed={seed}
      - large-random: box_of_posts.cpp n=50000 r=12345 width={{max_coordinate}} height=999987655 seed={seed}
      - large-crowded: box_of_posts.cpp n=100000 r=1 width=60 height=90 seed={seed}
      - large-arch-and-tower: arch.cpp n=150000 shape=arch r=3 tower=1 seed={seed}
      - largest-arch: arch.cpp n={{max_n}} shape=arch r=7 seed={seed}
  invalid_input:
    data:
      no-posts: {in: "0 1\n"}
      too-many-posts: {in: "450001 1\n"}
      no-neck: {in: "1 0\n0 1\n"}
      neck-too-long: {in: "1 1000000001\n0 1000000001\n"}
      too-near-the-wall: {in: "1 3\n0 2\n"}
      y-too-large: {in: "1 1\n0 1000000001\n"}
      x-too-small: {in: "1 1\n-1000000001 1\n"}
      fraction: {in: "1 1\n0.5 1\n"}
      missing-post: {in: "2 1\n0 1\n"}

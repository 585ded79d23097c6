solution: /submissions/accepted/two_layers.cpp
data:
  secret:
    data:
      subtask1:
        test_group.yaml:
          max_score: 20
          input_validator_args: [subtask=1]
        data:
          - one-ferry: {in: "2 1\n2 1 1000000000 1\n"}
          - office-cut-off: {in: "3 1\n2 3 1 1\n"}
          - ferry-beside-a-bridge: {in: "4 5\n1 2 3 0\n1 2 9 1\n3 2 8 1\n2 3 6 0\n4 3 1 0\n"}
          - tiny-random: tree_and_links.cpp n=9 shape=deep apart=3 extra=6 ferries=5 max=20 seed={seed}
          - small-only-ferries: tree_and_links.cpp n=60 shape=path extra=40 reach=3 ferries=99 seed={seed}
          - small-long-journeys: tree_and_links.cpp n={{small_n}} shape=deep extra=701 reach=6 ferries=100 seed={seed}
      subtask2:
        test_group.yaml:
          max_score: 20
          input_validator_args: [subtask=2]
        data:
          - tiny-tree: tree_and_links.cpp n=12 shape=uniform ferries=5 max=20 seed={seed}
          - small-star: tree_and_links.cpp n=50 shape=star ferries=25 seed={seed}
          - medium-deep-tree: tree_and_links.cpp n=3000 shape=deep ferries=300 seed={seed}
          - largest-expensive-path: tree_and_links.cpp n={{max_n}} shape=path ferries=90000 min=999000000 seed={seed}
      subtask3:
        test_group.yaml:
          max_score: 25
          input_validator_args: [subtask=3]
        data:
          - small-no-ferry: tree_and_links.cpp n=40 shape=uniform apart=15 extra=25 ferries=0 max=9 seed={seed}
          - expensive-ferry-is-a-shortcut: {in: "4 4\n1 2 1 0\n2 3 1 0\n3 4 1 0\n4 1 50 1\n"}
          - medium-one-ferry: tree_and_links.cpp n=2000 shape=deep extra=2000 reach=20 ferries=1 seed={seed}
          - large-hub-and-dead-ends: chain_and_hub.cpp k=49999 dead_ends=1 ferries=1 extra=5 seed={seed}
          - largest-hub: chain_and_hub.cpp k=99998 dead_ends=0 ferries=1 extra=4 seed={seed}
      subtask4:
        test_group.yaml:
          max_score: 35
          require_pass: [secret/subtask1, secret/subtask2, secret/subtask3]
        data:
          - medium-many-ties: tree_and_links.cpp n=1000 shape=uniform apart=400 extra=700 ferries=600 max=2 seed={seed}
          - medium-long-journeys: tree_and_links.cpp n=3000 shape=path extra=4000 reach=9 ferries=2000 seed={seed}
          - large-random: tree_and_links.cpp n=15000 shape=uniform extra=20000 ferries=17000 max=999 seed={seed}
          - medium-hub-and-two-ferries: chain_and_hub.cpp k=2000 dead_ends=1 ferries=2 extra=5 seed={seed}
  invalid_input:
    data:
      one-island: {in: "1 1\n1 1 1 0\n"}
      too-many-islands: {in: "100001 1\n1 2 1 0\n"}
      no-links: {in: "2 0\n"}
      too-many-links: {in: "2 200001\n"}
      link-to-itself: {in: "2 1\n2 2 1 0\n"}
      unknown-island: {in: "2 1\n1 3 1 0\n"}
      free-link: {in: "2 1\n1 2 0 0\n"}
      price-too-high: {in: "2 1\n1 2 1000000001 0\n"}
      unknown-kind: {in: "2 1\n1 2 1 2\n"}
      missing-link: {in: "2 2\n1 2 1 0\n"}
      too-many-islands-for-subtask1:
        in: "301 1\n1 2 1 0\n"
        yaml: {input_validator_args: [subtask=1]}
      too-many-links-for-subtask1:
        generate: tree_and_links.cpp n=2 shape=path extra=1000 ferries=0
        yaml: {input_validator_args: [subtask=1]}
      too-many-links-for-subtask2:
        in: "2 2\n1 2 1 0\n1 2 1 0\n"
        yaml: {input_validator_args: [subtask=2]}
      not-connected-in-subtask2:
        in: "3 2\n1 2 1 0\n1 2 1 0\n"
        yaml: {input_validator_args: [subtask=2]}
      two-ferries-in-subtask3:
        in: "3 2\n1 2 1 1\n2 3 1 1\n"
        yaml: {input_validator_args: [subtask=3]}

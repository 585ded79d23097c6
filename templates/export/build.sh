#!/bin/sh
set -e
# Older packages do not say which version of C++ their programs are in.
compile() {
    for dialect in gnu++20 gnu++17 gnu++14 gnu++2b; do
        c++ -std=$dialect -O2 "$@" -lm && return
    done
    c++ -std=gnu++17 -O2 -include bits/stdc++.h "$@" -lm
}

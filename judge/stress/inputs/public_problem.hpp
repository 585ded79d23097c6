// A problem without its secret test cases. A search that has only this cannot show one, or derive an input from one.
#pragma once

#include <set>

#include "base/hash.hpp"
#include "cache/cache.hpp"
#include "problem/problem.hpp"

namespace xorjudge::stress {

// What a search may know if a student is to see its result. It is a plain value.
struct PublicProblem {
    // Its test cases are the samples that students see in full, and then one for each generator command that can take
    // a new seed. Each of those has a neutral name, a seed that no test case has, and an empty input and answer.
    Problem problem;
    // A new input may equal a secret one by chance, and is then skipped. These are the digests of the secret ones.
    std::set<Digest> secret_inputs;
};

// The problem's test cases must have their inputs and answers.
PublicProblem without_secrets(cache::Cache& cache, const Problem& problem);

}  // namespace xorjudge::stress

#pragma once

long long xor_up_to(long long x);

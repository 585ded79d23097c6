#pragma once

#include <string>

std::string encode(int x);
int decode(const std::string& bits);

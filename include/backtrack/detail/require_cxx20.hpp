// Every public header includes this first, so that an older standard gives one error, not hundreds.
#pragma once

// A compiler carries on after #error, but it stops at a file that it can't find.
#if __cplusplus < 202002L
#include "This library needs C++20: add -std=c++20 to the compiler flags"
#endif

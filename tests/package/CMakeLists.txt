# A user's project. With QUEENS_URL it fetches queens, and otherwise finds an installed copy.
cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES CXX)

if(QUEENS_URL)
  include(FetchContent)
  FetchContent_Declare(queens GIT_REPOSITORY ${QUEENS_URL} GIT_TAG main)
  FetchContent_MakeAvailable(queens)
else()
  find_package(queens 1.0 REQUIRED)
endif()

add_executable(engine_api engine_api.cpp)
target_link_libraries(engine_api PRIVATE queens::backtrack)

if(TARGET queens::queens)
  add_executable(queens_api queens_api.cpp)
  target_link_libraries(queens_api PRIVATE queens::queens)
endif()

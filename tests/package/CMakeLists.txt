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
  foreach(name queens_api topics_api classics_api)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE queens::queens)
  endforeach()
  if(DEFINED QUEENS_SQLITE AND NOT QUEENS_SQLITE)
    target_compile_definitions(topics_api PRIVATE WITHOUT_SQLITE)
  endif()
endif()

include(GoogleTest)
# The linter reads the settings beside what it is given, which is the build's joined sources.
configure_file(.clang-tidy .clang-tidy COPYONLY)

set(QUEENS_TEST_DATA ${PROJECT_SOURCE_DIR}/../shared/data
    CACHE PATH "Real inputs with known answers; the tests that need them skip without it")

# A test that stands for a folder which can't be run. It says so as pytest would, for scripts/test.
function(leave_out folder reason)
  add_test(NAME ${folder} COMMAND ${CMAKE_COMMAND} -E echo "SKIPPED [1] all of ${folder}: ${reason}")
  set_tests_properties(${folder} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED LABELS "unit;threaded")
endfunction()

add_subdirectory(fuzz)

# cli/test_package.py builds these as a user would. Here they get the sanitizers and the linter.
foreach(name engine_api queens_api topics_api classics_api)
  add_executable(${name} package/${name}.cpp)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE queens::queens queens::backtrack)
  target_compile_options(${name} PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# Loaded before a program, it takes the file system's locks away.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT QUEENS_SANITIZE)
  add_library(no_locks MODULE cli/no_locks.cpp)
  set_target_properties(no_locks PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()

# The programs are tested from outside, by whichever Python has pytest.
function(has_pytest result candidate)
  execute_process(COMMAND ${candidate} -c "import pytest" RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(QUEENS_PYTHON python3 HINTS /usr/bin VALIDATOR has_pytest)
find_program(QUEENS_PYTEST pytest)
if(QUEENS_PYTHON)
  set(pytest ${QUEENS_PYTHON} -B -m pytest)
else()
  set(pytest ${QUEENS_PYTEST})
endif()
if(pytest)
  file(GLOB suites CONFIGURE_DEPENDS cli/test_*.py)
  foreach(suite ${suites})
    cmake_path(GET suite STEM name)
    add_test(NAME cli.${name} COMMAND ${pytest} -q -rfEs --color=no -p no:cacheprovider ${suite})
    # pytest exits with 5 if a whole file skips itself.
    set_tests_properties(cli.${name} PROPERTIES LABELS cli SKIP_RETURN_CODE 5 ENVIRONMENT
      "QUEENS_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};QUEENS_TEST_DATA=${QUEENS_TEST_DATA};QUEENS_SANITIZE=${QUEENS_SANITIZE}")
  endforeach()
  # It takes longest, so it starts first.
  set_tests_properties(cli.test_ledger PROPERTIES COST 100)
else()
  leave_out(tests/cli "pytest is not installed")
endif()

if(NOT rapidcheck_FOUND)
  foreach(kind unit threaded cuda)
    leave_out(tests/${kind} "RapidCheck is not installed")
  endforeach()
  return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
queens_unify(test_support)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE QUEENS_OWN_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(test_support PUBLIC queens_count GTest::gtest_main rapidcheck)

# The threaded tests are those that run under the thread sanitizer, in place of the address one.
set(kinds unit threaded)
if(QUEENS_SANITIZE MATCHES address)
  set(kinds unit)
endif()
foreach(kind ${kinds})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${kind}/*.cpp)
  add_executable(${kind}_tests ${sources})
  queens_unify(${kind}_tests)
  set_target_properties(${kind}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${kind}_tests PRIVATE test_support)
  # The tests' own code needs no optimising, and compiles in half the time without.
  target_compile_options(${kind}_tests PRIVATE -O0)
  gtest_discover_tests(${kind}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${kind})
endforeach()
target_link_libraries(unit_tests PRIVATE queens_parts)

# The host's side of CUDA, against a fake runtime. Its definitions come before the library's.
if(QUEENS_HAS_CUDA)
  add_executable(cuda_tests cuda/fake_runtime.cpp cuda/launcher_test.cpp)
  set_target_properties(cuda_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(cuda_tests PRIVATE test_support queens_cluster CUDA::toolkit)
  gtest_discover_tests(cuda_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS unit)
elseif(NOT QUEENS_SANITIZE)
  leave_out(tests/cuda "the build has no CUDA")
endif()

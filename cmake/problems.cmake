# A classic problem is one folder of src/classics, and its name in the call of queens_problems().
#
#   CMakeLists.txt   queens_part(PROBLEM USES classics_common)
#   include/         Its public header, as queens/classics/PROBLEM.hpp. It is installed with the rest.
#   cli/             Its command: queens::cli::add_PROBLEM(CommandLine&). This is compiled into the
#                    backtrack program, and is no part of the library.
#
# A folder may do without the last two, and have them in include/ and apps/cli/backtrack instead.

# Makes queens_classics, which links every problem.
function(queens_problems)
  add_library(queens_classics INTERFACE)
  foreach(problem ${ARGN})
    add_subdirectory(${problem})
    target_link_libraries(queens_classics INTERFACE queens_${problem})
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${problem})
    if(EXISTS ${folder}/include)
      target_include_directories(queens_${problem} PUBLIC ${folder}/include)
      target_include_directories(queens PUBLIC $<BUILD_INTERFACE:${folder}/include>)
      set_property(TARGET queens_classics APPEND PROPERTY QUEENS_HEADERS ${folder}/include/queens)
    endif()
    if(EXISTS ${folder}/cli)
      set_property(TARGET queens_classics APPEND PROPERTY QUEENS_COMMANDS ${problem})
    endif()
  endforeach()
endfunction()

# Gives a program the problems' commands, and the header that declares them.
function(queens_gather_commands program)
  get_property(problems TARGET queens_classics PROPERTY QUEENS_COMMANDS)
  # They join the program's own unit, which has the same headers.
  get_target_property(own ${program} SOURCES)
  list(GET own 0 first)
  get_property(unit SOURCE ${first} PROPERTY UNITY_GROUP)
  foreach(problem ${problems})
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/classics/${problem}/cli/*.cpp)
    target_sources(${program} PRIVATE ${sources})
    set_property(SOURCE ${sources} PROPERTY UNITY_GROUP ${unit})
    string(APPEND declarations "void add_${problem}(CommandLine& line);\n")
    string(APPEND calls "  add_${problem}(line);\n")
  endforeach()
  set(gathered ${CMAKE_CURRENT_BINARY_DIR}/gathered)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/problems.hpp.in
                 ${gathered}/cli/backtrack/problems.hpp @ONLY)
  target_include_directories(${program} PRIVATE ${gathered})
endfunction()

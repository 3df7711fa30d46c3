find_package(Threads REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(SQLite3 REQUIRED)
find_path(BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
set(CURSES_NEED_NCURSES TRUE)
set(CURSES_NEED_WIDE TRUE)
find_package(Curses REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp PATH_SUFFIXES cadical REQUIRED)

add_library(backtrack INTERFACE)
add_library(queens::backtrack ALIAS backtrack)
target_compile_features(backtrack INTERFACE cxx_std_20)
target_include_directories(backtrack INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(backtrack INTERFACE Threads::Threads)

# The library is every layer but the programs.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS
     support/*.cpp board/*.cpp solvers/*.cpp formats/*.cpp api/*.cpp game/*.cpp)
file(GLOB replay_files CONFIGURE_DEPENDS formats/replay/page/*)
add_custom_command(
  OUTPUT replay_page.cpp
  COMMAND ${CMAKE_COMMAND} -DPAGE=${CMAKE_CURRENT_SOURCE_DIR}/formats/replay/page
          -DOUTPUT=replay_page.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake
  DEPENDS ${replay_files} ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake)
add_library(queens STATIC ${library_sources} replay_page.cpp)
add_library(queens::queens ALIAS queens)
target_compile_features(queens PUBLIC cxx_std_20)
target_include_directories(queens PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
target_link_libraries(queens PRIVATE Threads::Threads fmt::fmt hwy::hwy nlohmann_json::nlohmann_json
                                     SQLite::SQLite3 ${CADICAL_LIBRARY})
target_include_directories(queens SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR} ${BOOST_INCLUDE_DIR})

if(QUEENS_HAS_CUDA)
  add_library(queens_kernel OBJECT solvers/count/gpu/kernel.cu)
  target_include_directories(queens_kernel PRIVATE .)
  target_compile_options(queens_kernel PRIVATE --expt-relaxed-constexpr -maxrregcount=40)
  target_sources(queens PRIVATE $<TARGET_OBJECTS:queens_kernel>)
  target_compile_definitions(queens PRIVATE QUEENS_HAS_CUDA)
  target_link_libraries(queens PRIVATE CUDA::cudart_static)
endif()

# A ledger names the build that computed each batch.
execute_process(COMMAND git describe --always --dirty WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(EXISTS ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
endif()
string(JOIN " " build queens ${PROJECT_VERSION} ${commit} ${CMAKE_CXX_COMPILER_ID}
       ${CMAKE_CXX_COMPILER_VERSION})
set_source_files_properties(support/build.cpp PROPERTIES COMPILE_DEFINITIONS "QUEENS_BUILD=\"${build}\"")

# For the project's own programs, tests and benchmarks, which may see the private headers.
add_library(queens_internal INTERFACE)
target_include_directories(queens_internal INTERFACE .)
target_link_libraries(queens_internal INTERFACE queens fmt::fmt Threads::Threads)

file(GLOB common_sources CONFIGURE_DEPENDS programs/common/*.cpp)
add_library(queens_program_common STATIC ${common_sources})
target_compile_definitions(queens_program_common PRIVATE QUEENS_VERSION="${PROJECT_VERSION}")
target_link_libraries(queens_program_common PUBLIC queens_internal PRIVATE CLI11::CLI11)

file(GLOB_RECURSE program_sources CONFIGURE_DEPENDS programs/queens/*.cpp)
add_executable(queens_program ${program_sources})
set_target_properties(queens_program PROPERTIES OUTPUT_NAME queens)
target_link_libraries(queens_program PRIVATE queens_program_common ${CURSES_LIBRARY})
target_include_directories(queens_program SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})

file(GLOB backtrack_sources CONFIGURE_DEPENDS programs/backtrack/*.cpp)
add_executable(backtrack_program ${backtrack_sources})
set_target_properties(backtrack_program PROPERTIES OUTPUT_NAME backtrack)
target_link_libraries(backtrack_program PRIVATE queens_program_common)

add_custom_target(programs DEPENDS queens_program backtrack_program)

if(QUEENS_MPI)
  set(MPI_CXX_SKIP_MPICXX TRUE)
  find_package(MPI COMPONENTS CXX)
endif()
if(QUEENS_MPI AND MPI_CXX_FOUND)
  file(GLOB mpi_sources CONFIGURE_DEPENDS programs/mpi/*.cpp)
  add_executable(queens-mpi ${mpi_sources})
  target_link_libraries(queens-mpi PRIVATE queens_program_common MPI::MPI_CXX)
  add_dependencies(programs queens-mpi)
endif()

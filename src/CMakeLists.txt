# The core is what the public functions need. The rest is only for the programs.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS support/*.cpp board/*.cpp solvers/*.cpp api/*.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS board/classics/*.cpp solvers/classics/*.cpp
     solvers/count/ledger/*.cpp solvers/trace/*.cpp formats/*.cpp game/*.cpp)
list(REMOVE_ITEM core_sources ${sources})

file(GLOB replay_files CONFIGURE_DEPENDS formats/replay/page/*)
add_custom_command(
  OUTPUT replay_page.cpp
  COMMAND ${CMAKE_COMMAND} -DPAGE=${CMAKE_CURRENT_SOURCE_DIR}/formats/replay/page
          -DOUTPUT=replay_page.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake
  DEPENDS ${replay_files} ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake)

# The kernels keep vectors in members and arrays, so their size must be known. Arm uses NEON.
add_library(queens_highway INTERFACE)
target_link_libraries(queens_highway INTERFACE hwy::hwy)
target_compile_definitions(queens_highway INTERFACE
                           "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

add_library(queens_core STATIC ${core_sources})
queens_unify(queens_core)
set_target_properties(queens_core PROPERTIES POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_include_directories(queens_core PUBLIC .)
target_include_directories(queens_core SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
target_link_libraries(queens_core PUBLIC queens::backtrack fmt::fmt
                      PRIVATE queens_highway ${CADICAL_LIBRARY})

if(QUEENS_HAS_CUDA)
  add_library(queens_kernel STATIC solvers/count/gpu/kernel.cu)
  set_target_properties(queens_kernel PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(queens_kernel PRIVATE .)
  target_compile_options(queens_kernel PRIVATE --expt-relaxed-constexpr -maxrregcount=40)
  target_compile_definitions(queens_core PRIVATE QUEENS_HAS_CUDA)
  target_link_libraries(queens_core PRIVATE queens_kernel CUDA::cudart_static)
endif()

# For users. It is shared, so that it can hide its dependencies and all but the public functions.
add_library(queens SHARED $<TARGET_OBJECTS:queens_core>)
add_library(queens::queens ALIAS queens)
set_target_properties(queens PROPERTIES VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_compile_features(queens PUBLIC cxx_std_20)
target_include_directories(queens PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(queens PRIVATE queens_core)
target_link_options(queens PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

# For the project's own programs, tests and benchmarks, which may see the private headers.
add_library(queens_internal STATIC ${sources} replay_page.cpp)
queens_unify(queens_internal)
target_include_directories(queens_internal SYSTEM PRIVATE ${BOOST_INCLUDE_DIR})
target_link_libraries(queens_internal PUBLIC queens_core
                      PRIVATE nlohmann_json::nlohmann_json SQLite::SQLite3)

# A ledger names the build that computed each batch.
if(EXISTS ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
  execute_process(COMMAND git describe --always --dirty WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                  OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
endif()
string(JOIN " " build queens ${PROJECT_VERSION} ${commit} ${CMAKE_CXX_COMPILER_ID}
       ${CMAKE_CXX_COMPILER_VERSION})
set_source_files_properties(solvers/count/ledger/build.cpp
                            PROPERTIES COMPILE_DEFINITIONS "QUEENS_BUILD=\"${build}\"")

# The extension module of the Python package. pip builds it, by way of pyproject.toml.
find_package(Python 3.10 COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
if(NOT Python_FOUND)
  message(FATAL_ERROR "Python's headers are missing. By Debian's name: python3-dev.")
endif()
find_package(nanobind CONFIG REQUIRED)

# Nothing here is hot, so nanobind's choice of -Os stands.
file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
# STABLE_ABI takes effect only if pip was asked for such a wheel.
nanobind_add_module(_core STABLE_ABI NB_SUPPRESS_WARNINGS ${sources} ../common/safe_file.cpp)
queens_unify(_core)
target_include_directories(_core PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(_core PRIVATE QUEENS_VERSION="${PROJECT_VERSION}")
target_link_libraries(_core PRIVATE queens_classics queens_count queens_game queens_reasons
                      queens_grading queens_repair queens_trace picture_files)
target_link_options(_core PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
# Our warnings are not for nanobind's own sources.
get_target_property(nanobind _core LINK_LIBRARIES)
list(FILTER nanobind INCLUDE REGEX "^nanobind-static")
set_target_properties(${nanobind} PROPERTIES COMPILE_OPTIONS -w COMPILE_WARNING_AS_ERROR OFF)
target_compile_options(${nanobind} PRIVATE -Os -fno-strict-aliasing -ffunction-sections)

install(TARGETS _core LIBRARY DESTINATION queens)

# The repaired wheel also carries the shared libraries among these.
set(nanobind_folder ${nanobind_DIR}/..)
queens_notices(${PROJECT_BINARY_DIR}/NOTICES ${QUEENS_LIBRARY_NOTICES} libpng libjpeg-turbo
               nanobind=${nanobind_folder}/../nanobind-*.dist-info/licenses/LICENSE
               robin-map=${nanobind_folder}/ext/robin_map/include/tsl/robin_map.h)
install(FILES ${PROJECT_BINARY_DIR}/NOTICES DESTINATION ${SKBUILD_METADATA_DIR}/licenses)

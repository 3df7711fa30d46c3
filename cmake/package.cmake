# The Debian package. It leaves out queens-mpi, which a cluster builds against its own MPI.
install(FILES $<IF:$<BOOL:${QUEENS_LIBRARY}>,${PROJECT_BINARY_DIR}/NOTICES,${PROJECT_SOURCE_DIR}/LICENSE>
        RENAME copyright TYPE DOC COMPONENT main_debian EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The queens developers")
set(CPACK_PACKAGE_DESCRIPTION "Counts, lists, solves and checks N-Queens boards, and solves graph colouring,
subset sum, knight's tours, mazes, Sudoku and exact cover. It includes the C++20 libraries.")
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL main main_debian)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)

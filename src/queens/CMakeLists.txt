foreach(folder board vector search cuda count ledger formats trace game)
  add_subdirectory(${folder})
endforeach()

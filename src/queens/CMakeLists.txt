foreach(folder board vector search cuda count ledger cluster formats reasons trace game)
  add_subdirectory(${folder})
endforeach()

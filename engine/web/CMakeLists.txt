# Under Emscripten, `tobi` is the page's engine: tobi.wasm, and tobi.js to load it in a worker.
add_executable(tobi
  count_commands.cpp
  match_commands.cpp
  page_engine.cpp
  study_commands.cpp
)
target_link_libraries(tobi PRIVATE tobi_engine json)
target_compile_options(tobi PRIVATE -Os)
target_link_options(tobi PRIVATE
  --no-entry
  -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_tobi_execute -sEXPORTED_RUNTIME_METHODS=ccall,FS
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB
)

# Under Emscripten, `tobi` is the page's engine: tobi.wasm, and tobi.js to load it in a worker.
add_executable(tobi
  match_actions.cpp
  page_engine.cpp
  record_actions.cpp
  review_actions.cpp
  study_actions.cpp
  teaching_actions.cpp
)
target_link_libraries(tobi PRIVATE tobi_core)
target_link_options(tobi PRIVATE
  --no-entry
  -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_tobi_request,_malloc,_free
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB
)

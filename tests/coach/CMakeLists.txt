add_subdirectory(../benchmarks/coach benchmarks)

//! The allocator. A panic and a failed allocation both trap, so it records failures to tell the two apart.

use std::alloc::{GlobalAlloc, Layout};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use wasm_bindgen::prelude::*;

struct Allocator(WasmDynamicTalc);

#[global_allocator]
static ALLOCATOR: Allocator = Allocator(new_wasm_dynamic_allocator());
static LAST_FAILED: AtomicBool = AtomicBool::new(false);

fn recorded(block: *mut u8) -> *mut u8 {
    LAST_FAILED.store(block.is_null(), Relaxed);
    block
}

// SAFETY: each method passes its arguments to talc, and returns talc's result unchanged.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        recorded(unsafe { self.0.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        recorded(unsafe { self.0.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { self.0.dealloc(block, layout) }
    }
}

/// Whether the latest allocation failed. Asking clears the record.
#[wasm_bindgen(js_name = takeAllocationFailure)]
pub fn take_allocation_failure() -> bool {
    LAST_FAILED.swap(false, Relaxed)
}

"""Speed up the linker in Pyodide's script.

After it loads a compiled library, it looks through every symbol so far for any without an address.
pandas loads 54 libraries. With these edits, it looks only at the symbols that had none.
"""

from coursekit.course import CourseError

_NEW_SYMBOL = 'rtn=GOT[symName]=new WebAssembly.Global({value:"i32",mutable:true},-1)'
_EDITS = {
    "var GOTHandler=": "var unresolved=new Map;var GOTHandler=",
    _NEW_SYMBOL: f"{_NEW_SYMBOL};unresolved.set(symName,rtn)",
    "of Object.entries(GOT)){if(entry.value==-1){": (
        "of unresolved){if(entry.value!=-1)unresolved.delete(symName);else{"
    ),
}


def with_quicker_linker(script: str) -> str:
    for old, new in _EDITS.items():
        if script.count(old) != 1:
            raise CourseError(f"staging/linker.py does not fit this Pyodide: see {old!r}.")
        script = script.replace(old, new)
    return script

"""Writes the JavaScript package's view of the headers, and its unions of names."""

import re

from .api import NOTICE, Api, Enumeration, Function, Member, Struct, Type, constants, underlying

# Batches, and the single games of an experiment, are for C and Python. Leaving them out keeps the
# WebAssembly small.
LEFT_OUT = re.compile(r"cr_(experiment_(new$|start|record)|batch_|observ|action_)")

# A seat is a viewer too, so state.ts declares that type.
NO_UNION = {"Viewer"}

ABI = """// The C headers as wasm32 lays them out.

/** Constants, by their C names without `CR_`. */
export const CR = {{
{constants}
}} as const;

/** The number of each name in enums.ts. */
export const ENUMS = {{
{enums}
}} as const;

/** Each struct's size and the offsets of its fields, by its C name without `cr_`. */
export const STRUCTS = {{
{structs}
}} as const;

/** The functions that meson.build exports. A pointer is a number. */
export interface Functions {{
{functions}
}}
"""

RELEASES = """/**
 * The releases whose added names a program has asked for, as with `import "cardrules/1.1"`. Without
 * that, each type keeps its first names, so that a program that lists them all still compiles.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Releases {}

type Since<Release, Names> = Release extends keyof Releases ? Names : never;
"""


def emit(api: Api) -> dict[str, str]:
    abi = ABI.format(
        constants="\n".join(
            f"  {each['name'].removeprefix('CR_')}: {each['value']}," for each in constants(api)
        ),
        enums="\n".join(map(_numbers, api["enumerations"])),
        structs="\n".join(map(_layout, api["structs"])),
        functions="\n".join(
            _signature(api, each) for each in api["functions"] if not LEFT_OUT.match(each["name"])
        ),
    )
    unions = (_union(each) for each in api["enumerations"] if each["name"] not in NO_UNION)
    return {
        "bindings/javascript/src/abi.ts": f"// {NOTICE}\n{abi}",
        "bindings/javascript/src/enums.ts": f"// {NOTICE}\n\n" + "\n".join([RELEASES, *unions]),
    }


def _numbers(enumeration: Enumeration) -> str:
    members = "".join(f"    {each['name']}: {each['value']},\n" for each in enumeration["members"])
    return f"  {enumeration['name']}: {{\n{members}  }},"


def _union(enumeration: Enumeration) -> str:
    first = enumeration["members"][0]["since"]
    names = "".join(f"\n  | {_name(member, first)}" for member in enumeration["members"])
    doc = enumeration["doc"].replace("\n", "\n * ")
    return f"/** {doc} */\nexport type {enumeration['name']} ={names};\n"


def _name(member: Member, first_release: str) -> str:
    name = f'"{member["name"]}"'
    return name if member["since"] == first_release else f'Since<"{member["since"]}", {name}>'


def _layout(struct: Struct) -> str:
    fields = ", ".join(
        f"{field['name']}: {field['offset']['p32']}"
        for field in struct["fields"]
        if field["name"] != "reserved"
    )
    name = struct["name"].removeprefix("cr_")
    return f"  {name}: {{ bytes: {struct['size']['p32']}, fields: {{ {fields} }} }},"


def _type(api: Api, kind: Type) -> str:
    special = {"void": "void", "int64_t": "bigint", "uint64_t": "bigint"}
    return "number" if kind["pointers"] else special.get(underlying(api, kind), "number")


def _signature(api: Api, function: Function) -> str:
    parameters = (f"{each['name']}: {_type(api, each['type'])}" for each in function["parameters"])
    return f"  {function['name']}: ({', '.join(parameters)}) => {_type(api, function['result'])};"

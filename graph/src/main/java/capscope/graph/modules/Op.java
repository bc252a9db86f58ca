package capscope.graph.modules;

/** The opcodes that have rules beyond the grammar's. */
final class Op {
    static final int UNDEF = 1;
    static final int EXTENSION = 10;
    static final int EXT_INST_IMPORT = 11;
    static final int EXT_INST = 12;
    static final int MEMORY_MODEL = 14;
    static final int ENTRY_POINT = 15;
    static final int CAPABILITY = 17;
    static final int TYPE_INT = 21;
    static final int TYPE_FLOAT = 22;
    static final int TYPE_VECTOR = 23;
    static final int TYPE_MATRIX = 24;
    static final int TYPE_IMAGE = 25;
    static final int TYPE_ARRAY = 28;
    static final int TYPE_RUNTIME_ARRAY = 29;
    static final int TYPE_STRUCT = 30;
    static final int TYPE_POINTER = 32;
    static final int CONSTANT = 43;
    static final int CONSTANT_NULL = 46;
    static final int FUNCTION = 54;
    static final int FUNCTION_END = 56;
    static final int FUNCTION_CALL = 57;
    static final int VARIABLE = 59;
    static final int LOAD = 61;
    static final int PTR_ACCESS_CHAIN = 67;
    static final int COPY_OBJECT = 83;
    static final int IMAGE_READ = 98;
    static final int IMAGE_WRITE = 99;
    static final int U_CONVERT = 113;
    static final int S_CONVERT = 114;
    static final int F_CONVERT = 115;
    static final int SELECT = 169;
    static final int ATOMIC_LOAD = 227;
    static final int ATOMIC_STORE = 228;
    static final int ATOMIC_XOR = 242;
    static final int PHI = 245;
    static final int IMAGE_SPARSE_READ = 320;
    static final int GROUP_I_ADD = 349;
    static final int GROUP_LOGICAL_XOR = 364;
    static final int COPY_LOGICAL = 400;
    static final int ATOMIC_F_MIN = 5614;
    static final int ATOMIC_F_MAX = 5615;
    static final int ATOMIC_F_ADD = 6035;

    private Op() {}
}

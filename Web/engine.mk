# Builds the engine: our own targets as Embedded Swift, with zlib and expat, for WebAssembly.
# Beside it goes Zstandard's decoder, which packs it a third smaller than a browser's own gzip.
OUT := .build/web
TOOLS := $(dir $(realpath $(shell command -v swiftc)))
RUNTIME := $(shell swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')
TARGET := wasm32-unknown-none-wasm
HEADERS := -D__wasi__ -isystem/usr/include/wasm32-wasi -I$(OUT)/zlib -I$(OUT)/expat/expat/lib
SWIFT := swiftc -target $(TARGET) -swift-version 6 -package-name audiograph -parse-as-library \
  -enable-experimental-feature Embedded -enable-experimental-feature Extern -wmo -Osize $(SWIFT_FLAGS) \
  $(addprefix -I ,$(OUT) Web Sources/CZlib Sources/CExpat Sources/CIconv) $(addprefix -Xcc ,$(HEADERS))
C_FILES := Web/shim.c $(patsubst %,$(OUT)/zlib/%.c,adler32 crc32 inffast inflate inftrees zutil) \
  $(patsubst %,$(OUT)/expat/expat/lib/%.c,xmlparse xmlrole xmltok)
C_LIBRARY := /usr/lib/wasm32-wasi/libc.a \
  $(lastword $(wildcard /usr/lib/llvm-*/lib/clang/*/lib/wasi/libclang_rt.builtins-wasm32.a))
CLANG := $(TOOLS)clang --target=wasm32-unknown-wasi -O2 -w -DNDEBUG $(HEADERS)

sources = $(shell find Sources/AudioGraph$1 -name '*.swift')
module = $(patsubst %,$(OUT)/AudioGraph%.swiftmodule,$1)

.DELETE_ON_ERROR:

all: $(OUT)/engine.wasm $(OUT)/unpack.wasm

# The stack comes first, so that running out of it traps and cannot write over data.
$(OUT)/engine.wasm: $(OUT)/engine.o $(OUT)/c.a
	$(TOOLS)wasm-ld --no-entry --export=__wasm_call_ctors --export=add --export=ask --strip-all \
	  --compress-relocations --stack-first -z stack-size=4194304 -o $@ $^ \
	  $(RUNTIME)/embedded/$(TARGET)/libswiftUnicodeDataTables.a $(C_LIBRARY)
	@# Higher levels pack worse. Stripping lost the list of the features that the compiler uses.
	wasm-opt -O1 --dae-optimizing $(addprefix --enable-,sign-ext bulk-memory nontrapping-float-to-int) -o $@ $@
	@# Embedded Swift compiles the interpolation of a value that has no description into these words.
	! grep -q 'cannot print value' $@

$(OUT)/engine.o: $(call sources,Web) $(call module,Page Request)
	$(SWIFT) -module-name AudioGraphWeb -Xfrontend -function-sections -c $(filter %.swift,$^) -o $@

$(call module,Kit): $(call sources,Kit)
$(call module,Sound): $(call sources,Sound) $(call module,Kit)
$(call module,Import): $(call sources,Import) $(call module,Kit) $(OUT)/fetched
$(call module,Request): $(call sources,Request) $(call module,Import Sound)
$(call module,Page): $(call sources,Page) $(OUT)/Resources.swift $(call module,Sound)

$(OUT)/%.swiftmodule:
	@mkdir -p $(OUT)
	@echo "Compiling $* for WebAssembly."
	@$(SWIFT) -module-name $* -emit-module $(filter %.swift,$^) -o $@

$(OUT)/Resources.swift: Sources/AudioGraphPage/Assets/picture.css
	@mkdir -p $(OUT)
	python3 Web/pack.py resources $@

$(OUT)/c.a: Web/shim.c Web/expat_config.h $(OUT)/fetched
	rm -rf $@ $(OUT)/c && mkdir $(OUT)/c
	for file in $(C_FILES); do $(CLANG) -IWeb -c $$file -o $(OUT)/c/$$(basename $$file).o || exit; done
	$(TOOLS)llvm-ar rcs $@ $(OUT)/c/*.o

$(OUT)/fetched:
	.ci/sources $(OUT) zlib expat
	touch $@

# It needs only one of each of Zstandard's pairs of decoders.
$(OUT)/unpack.wasm:
	.ci/sources $(OUT) libzstd
	$(CLANG) -mbulk-memory -DZSTD_STRIP_ERROR_STRINGS -DZSTD_TRACE=0 -nostdlib -o $@ \
	  -DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT \
	  -Wl,--no-entry,--strip-all,--export=malloc,--export=ZSTD_decompress,--export=ZSTD_getFrameContentSize \
	  $(OUT)/libzstd/lib/decompress/*.c $(OUT)/libzstd/lib/common/*.c $(C_LIBRARY)

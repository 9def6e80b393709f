PREFIX ?= /usr/local
PROGRAM := .build/release/audiograph
VENV := .build/venv
GENERATED := .build/generated
LIBRARIES := libsndfile1-dev libsoxr-dev libedit-dev zlib1g-dev libexpat1-dev libuchardet-dev
HOT_CODE := $(CURDIR)/.build/hot-code.txt
# The tests keep the run-time checks of exclusive access.
RELEASE := swift build -c release -Xswiftc -enforce-exclusivity=unchecked
ifeq ($(shell uname),Linux)
# The Swift runtime goes inside the program, which then starts sooner and needs no toolchain.
RELEASE += --static-swift-stdlib
# It need not relocate itself as it starts, nor look its types up by name.
RELEASE += -Xlinker --no-pie -Xlinker --no-export-dynamic \
  -Xswiftc -Xfrontend -Xswiftc -disable-concrete-type-metadata-mangled-name-accessors
# The functions that .ci/list-hot-code names lie together.
RELEASE += -Xswiftc -use-ld=lld -Xswiftc -Xfrontend -Xswiftc -function-sections \
  -Xlinker --symbol-ordering-file=$(HOT_CODE) -Xlinker --no-warn-symbol-ordering \
  -Xlinker --script=$(CURDIR)/.ci/unnamed-code.ld
TRACER := valgrind
endif
FUZZ_SECONDS ?= 600

.PHONY: catalogs demo build test test-core bench fuzz docs samples generated install dist wheel web libraries tracer

demo: build
	$(PROGRAM) render Data/ACME.csv -o .build/demo.wav
	$(PROGRAM) describe Data/ACME.csv

catalogs:
	.ci/embed-catalogs

libraries:
	@.ci/packages $(LIBRARIES)

tracer:
	@$(if $(TRACER),.ci/packages $(TRACER))

# With valgrind, the program is traced and linked again, and then needs a quarter less memory.
build: libraries
	@mkdir -p .build && touch $(HOT_CODE)
	$(RELEASE) --product audiograph
	@if [ "$(TRACER)" ] && [ $(PROGRAM) -nt $(HOT_CODE) -o ! -s $(HOT_CODE) ] && \
	  .ci/list-hot-code $(PROGRAM) >$(HOT_CODE); then \
	  rm $(PROGRAM) && $(RELEASE) --product audiograph; fi

test: libraries
	@.ci/packages espeak-ng libasound2-dev python3-venv
	swift build --build-tests $(SWIFT_FLAGS)
	swift test --skip-build
	python3 -m venv $(VENV) && $(VENV)/bin/pip install -q -r Tests/requirements.txt
	$(VENV)/bin/pytest -q -rs -p no:cacheprovider Tests/EndToEnd

test-core:
	AUDIOGRAPH_CORE=1 swift test --scratch-path .build/core

bench: tracer build web
	@.ci/packages python3-venv time chromium
	python3 -m venv $(VENV) && $(VENV)/bin/pip install -q -r Benchmarks/requirements.txt
	AUDIOGRAPH=$(CURDIR)/$(PROGRAM) PYTHONPATH=$(CURDIR)/Tests/EndToEnd $(VENV)/bin/python Benchmarks/run.py

fuzz: libraries
	python3 Tests/Fuzz/fuzz.py $(FUZZ_SECONDS)

generated: build
	$(RELEASE) --product Manual
	mkdir -p $(GENERATED) && .build/release/Manual $(GENERATED)

docs: generated
	cp $(GENERATED)/commands.md docs

samples: build
	.ci/make-samples $(PROGRAM)

install: generated
	.ci/install "$(DESTDIR)$(PREFIX)"

web:
	@.ci/packages python3 dpkg-dev wasi-libc libclang-rt-14-dev-wasm32
	$(MAKE) -j2 --no-print-directory -f Web/engine.mk
	mkdir -p dist && python3 Web/pack.py app dist/audiograph.html

dist: tracer generated web
	@.ci/packages dpkg-dev
	.ci/package-debian

wheel: tracer build
	@.ci/packages python3-venv gcc
	python3 -m venv $(VENV) && $(VENV)/bin/pip install -q -r Python/requirements.txt
	PATH="$(CURDIR)/$(VENV)/bin:$$PATH" .ci/package-wheel

PREFIX ?= /usr/local
PROGRAM := .build/release/audiograph
VENV := .build/venv
GENERATED := .build/generated
LIBRARIES := libsndfile1-dev libsoxr-dev libedit-dev zlib1g-dev libexpat1-dev libuchardet-dev libgumbo-dev
RELEASE := swift build -c release
ifeq ($(shell uname),Linux)
# The Swift runtime goes inside the program, which then starts sooner and needs no toolchain.
RELEASE += --static-swift-stdlib
# Its tables of addresses are filled at the start, and then cannot be written.
RELEASE += -Xlinker -zrelro -Xlinker -znow
endif
PYTEST := $(VENV)/bin/pytest -q -rs -p no:cacheprovider
# These listen to live sound or speech, and so run alone.
LIVE_TESTS := $(patsubst %,Tests/EndToEnd/test_%.py,orca playback terminal)
FUZZ_SECONDS ?= 600

.PHONY: catalogs demo build test test-swift test-core bench fuzz docs samples generated install dist wheel web \
  release libraries

demo: build
	$(PROGRAM) render Data/ACME.csv -o .build/demo.wav
	$(PROGRAM) describe Data/ACME.csv

catalogs:
	.ci/embed-catalogs

libraries:
	@.ci/packages $(LIBRARIES)

build: libraries
	$(RELEASE) --product audiograph

test-swift: libraries
	@.ci/packages espeak-ng libasound2-dev
	swift build --build-tests $(addprefix -Xswiftc ,$(SWIFT_FLAGS))
	swift test --skip-build

test: test-swift
	@.ci/packages python3-venv
	python3 -m venv $(VENV) && $(VENV)/bin/pip install -q -r Tests/requirements.txt
	$(PYTEST) -n 2 $(addprefix --ignore=,$(LIVE_TESTS)) Tests/EndToEnd
	$(PYTEST) $(LIVE_TESTS)

test-core:
	AUDIOGRAPH_CORE=1 swift test --scratch-path .build/core

bench: build web
	@.ci/packages python3-venv time chromium libjs-chart.js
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
	@.ci/packages python3 dpkg-dev zstd binaryen wasi-libc libclang-rt-14-dev-wasm32
	$(MAKE) -j2 --no-print-directory -f Web/engine.mk
	python3 Web/pack.py all dist

dist: generated web
	@.ci/packages dpkg-dev
	.ci/package-debian

wheel: build
	@.ci/packages python3-venv gcc
	python3 -m venv $(VENV) && $(VENV)/bin/pip install -q -r Python/requirements.txt
	PATH="$(CURDIR)/$(VENV)/bin:$$PATH" .ci/package-wheel

release: dist wheel
	.ci/package-release

PREFIX ?= /usr/local
PROGRAM := .build/release/audiograph
VENV := .build/venv
GENERATED := .build/generated
LIBRARIES := libsndfile1-dev libsoxr-dev libedit-dev zlib1g-dev libexpat1-dev libuchardet-dev
# The Swift runtime goes inside the program, which then starts sooner and needs no toolchain.
STATIC := $(if $(filter Linux,$(shell uname)),--static-swift-stdlib)
RELEASE := swift build -c release $(STATIC)
FUZZ_SECONDS ?= 600

.PHONY: demo build test test-core bench fuzz docs samples generated install dist wheel libraries

demo: build
	$(PROGRAM) render Data/ACME.csv -o .build/demo.wav
	$(PROGRAM) describe Data/ACME.csv

libraries:
	@.ci/packages $(LIBRARIES)

build: libraries
	$(RELEASE) --product audiograph

test: libraries
	@.ci/packages espeak-ng libasound2-dev python3-venv
	swift build --build-tests $(SWIFT_FLAGS)
	swift test --skip-build
	python3 -m venv $(VENV) && $(VENV)/bin/pip install -q -r Tests/requirements.txt
	$(VENV)/bin/pytest -q -rs -p no:cacheprovider Tests/EndToEnd

test-core:
	AUDIOGRAPH_CORE=1 swift test --scratch-path .build/core

bench: build
	@.ci/packages python3-venv time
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

dist: generated
	@.ci/packages dpkg-dev
	.ci/package-debian

wheel: build
	@.ci/packages python3-venv gcc
	python3 -m venv $(VENV) && $(VENV)/bin/pip install -q -r Python/requirements.txt
	PATH="$(CURDIR)/$(VENV)/bin:$$PATH" .ci/package-wheel

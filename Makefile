GO ?= go

GOLANGCI_LINT_VERSION := v2.15.0
# The Dockerfile names the same.
SOPS_VERSION := v3.13.3

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)

# The race detector needs a C compiler. `make test RACE=` goes without it.
RACE ?= $(shell test "$$($(GO) env CGO_ENABLED)" = 1 && command -v $$($(GO) env CC) >/dev/null && echo -race)

# Each package under test starts control planes of its own, so few run at once.
TESTFLAGS ?= -count=1 -timeout=45m -p=2

# Property tests draw the same cases each time. RAPID_SEED=0 draws new ones.
export RAPID_SEED ?= 1

# `make test APISERVER=path` runs the tests against that kube-apiserver, which
# may also be a name in PATH.
ifdef APISERVER
export TEND_TEST_APISERVER := $(abspath $(shell command -v $(APISERVER)))
ifeq ($(TEND_TEST_APISERVER),)
$(error APISERVER=$(APISERVER) is not a program)
endif
endif

# Everything that compiles the sandbox does so with the same settings, so that
# Kubernetes is compiled once and then found in the build cache.
IN_SANDBOX := cd sandbox && CGO_ENABLED=0

# Kubernetes learns its version from the linker, and kubectl fails without it.
KUBE_VERSION = $(shell awk '$$1 == "k8s.io/kubernetes" { print $$2 }' sandbox/go.mod)
KUBE_NUMBERS = $(subst ., ,$(KUBE_VERSION:v%=%))
KUBE_STAMP = $(foreach package,k8s.io/component-base/version k8s.io/client-go/pkg/version,\
	-X $(package).gitVersion=$(KUBE_VERSION) \
	-X $(package).gitMajor=$(word 1,$(KUBE_NUMBERS)) \
	-X $(package).gitMinor=$(word 2,$(KUBE_NUMBERS)) \
	-X $(package).gitCommit=)

.PHONY: build sandbox test test-unit test-ui screenshot lint api demo demo-programs chaos bench bench-apply bench-cache bench-operator bench-ui
.DELETE_ON_ERROR:

# tend runs no plugin of kustomize. Where there is a C compiler, support for them would add 15 MB.
build:
	$(GO) build -tags kustomize_disable_go_plugin_support $(if $(VERSION),-ldflags '-X main.version=$(VERSION)') -o bin/tend ./cmd/tend

sandbox: bin/tend-sandbox

# The test of go install works offline, and needs the whole module graph.
test: sandbox bin/sops
	$(GO) mod download
	$(GO) test $(RACE) $(TESTFLAGS) ./...
	$(IN_SANDBOX) $(GO) test $(TESTFLAGS) ./node
	cd sandbox && $(GO) test $(RACE) $(TESTFLAGS) ./e2e
	cd bench && $(GO) test $(RACE) $(TESTFLAGS) ./...

# These need Chromium or Chrome, in PATH or named by CHROMIUM. UIFLAGS='-shots DIR' saves pictures of the pages.
test-ui: demo-programs
	cd uitest && TEND_SANDBOX=$(CURDIR)/bin/tend-sandbox $(GO) test $(TESTFLAGS) . $(UIFLAGS)

screenshot: demo-programs
	cd uitest && TEND_SANDBOX=$(CURDIR)/bin/tend-sandbox $(GO) test -count=1 -run Demo . -screenshot ../docs/ui.png

# The tests of the product that need no cluster. Those of packaging build and install the command.
test-unit: bin/sops
	$(GO) test -short -count=1 $$($(GO) list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}}{{end}}' ./... | grep -v -e /packaging -e /examples/ -e /testing/)

# These tests compare the exported API and the command lines with the records in api/.
PROMISES = $(GO) test -count=1 -run 'AsPromised$$' ./internal/testing/apicheck ./cmd/tend ./operator

# Records what is new. It refuses to drop or change a line.
api:
	TEND_RECORD_API=1 $(PROMISES)

lint: bin/golangci-lint
	$(GO) mod tidy -diff
	$(GO) vet ./...
	bin/golangci-lint run
	$(PROMISES)
	$(IN_SANDBOX) $(GO) mod tidy -diff
	$(IN_SANDBOX) $(GO) vet ./...
	$(IN_SANDBOX) ../bin/golangci-lint run
	cd bench && $(GO) mod tidy -diff
	cd bench && $(GO) vet ./...
	cd bench && ../bin/golangci-lint run
	cd bench/apply/flux && $(GO) mod tidy -diff
	cd bench/apply/flux && $(GO) vet ./...
	cd bench/apply/flux && ../../../bin/golangci-lint run
	cd uitest && $(GO) mod tidy -diff
	cd uitest && $(GO) vet ./...
	cd uitest && ../bin/golangci-lint run

CHAOSFLAGS ?= -faults 1000 -seed 1

chaos: sandbox
	$(GO) test ./internal/testing/chaos -count=1 -v -timeout=3h -run Campaign $(CHAOSFLAGS)

# One after the other, even with -j. `make bench-cache BENCHFLAGS=-h` lists the flags of one.
bench:
	$(MAKE) bench-apply
	$(MAKE) bench-cache
	$(MAKE) bench-operator
	$(MAKE) bench-ui

bench-apply: build sandbox
	cd bench/apply/flux && $(GO) build -o ../../../bin/bench-apply-flux .
	cd bench && $(GO) build -o ../bin/bench-apply ./apply
	bin/bench-apply $(BENCHFLAGS)

bench-cache: sandbox
	cd bench && $(GO) build -o ../bin/bench-cache ./cache
	bin/bench-cache $(BENCHFLAGS)

bench-operator: sandbox
	$(GO) build -o bin/website ./examples/website
	cd bench && $(GO) build -o ../bin/bench-operator-peer ./operator/peer
	cd bench && $(GO) build -o ../bin/bench-operator ./operator
	bin/bench-operator $(BENCHFLAGS)

bench-ui: build sandbox
	cd uitest && TEND_SANDBOX=$(CURDIR)/bin/tend-sandbox $(GO) test -run '^$$' -bench . -benchtime 1x -timeout 30m .

demo: demo-programs
	@sh examples/demo.sh

demo-programs: build sandbox
	$(GO) build -o bin/demo ./examples/internal/demo

bin/tend-sandbox: sandbox/go.mod sandbox/go.sum $(wildcard sandbox/*.go sandbox/node/*.go)
	@echo 'Building $@. The first build compiles Kubernetes and is long: about 8 minutes on 2 cores.'
	@$(IN_SANDBOX) $(GO) build -ldflags '-s -w $(KUBE_STAMP)' -o ../$@ .
	@touch $@

# The link names the version, so that a new version is installed afresh.
bin/golangci-lint: bin/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint
	ln -sf $(<:bin/%=%) $@

bin/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint:
	GOBIN='$(CURDIR)/$(@D)' $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

bin/sops: bin/sops-$(SOPS_VERSION)/sops
	ln -sf $(<:bin/%=%) $@

bin/sops-$(SOPS_VERSION)/sops:
	GOBIN='$(CURDIR)/$(@D)' $(GO) install github.com/getsops/sops/v3/cmd/sops@$(SOPS_VERSION)

include packaging/dist.mk

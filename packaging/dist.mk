# Releases. The same commit, VERSION and Go give the same bytes on any machine.

NFPM_VERSION := v2.48.0
NFPM := bin/nfpm-$(NFPM_VERSION)/nfpm

DIST ?= dist
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64

# The test of the packages sets its own, to use what is compiled already.
DIST_BUILD ?= CGO_ENABLED=0 GOFLAGS=-mod=readonly GOAMD64=v1 GOARM64=v8.0 $(GO) build -trimpath -buildvcs=false

# The time of every file: that of the commit, or else the earliest that a zip can hold.
SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct 2>/dev/null || echo 315532800)

DIST_VERSION := $(or $(VERSION),devel)

# To dpkg, v1.2.0-rc.1 must come before v1.2.0, and v1.2.0-3-g1234abc after it.
DEB_VERSION = $(shell echo '$(DIST_VERSION)' | sed -E \
	-e '/^v?[0-9]+\./!s/^/0.0.0+/' -e 's/^v//' -e 's/-([0-9]+)-g/+\1.g/' -e 's/-dirty$$/+dirty/' -e 's/-/~/g')

STAGE := $(DIST)/stage
HOST := $(shell $(GO) env GOHOSTOS)_$(shell $(GO) env GOHOSTARCH)
TARGETS := $(subst /,_,$(PLATFORMS))

# These take a target, such as linux_amd64.
os = $(word 1,$(subst _, ,$1))
arch = $(word 2,$(subst _, ,$1))
program = tend$(if $(filter windows_%,$1),.exe)
archive = $(DIST)/tend_$(DIST_VERSION)_$1.$(if $(filter windows_%,$1),zip,tar.gz)
deb = $(DIST)/tend_$(DIST_VERSION)_$1.deb

PACK = SOURCE_DATE_EPOCH=$(SOURCE_DATE_EPOCH) $(GO) run ./packaging/pack

DEB_TARGETS := $(filter linux_%,$(TARGETS))
ARCHIVES := $(foreach target,$(TARGETS),$(call archive,$(target)))
DEBS := $(foreach target,$(DEB_TARGETS),$(call deb,$(target)))

BUILD_STEPS := $(addprefix dist-build-,$(sort $(TARGETS) $(HOST)))
ARCHIVE_STEPS := $(addprefix dist-archive-,$(TARGETS))
DEB_STEPS := $(addprefix dist-deb-,$(DEB_TARGETS))

.PHONY: dist archives dist-completions $(BUILD_STEPS) $(ARCHIVE_STEPS) $(DEB_STEPS)

dist: $(ARCHIVE_STEPS) $(DEB_STEPS)
	$(PACK) sums $(ARCHIVES) $(DEBS) >$(DIST)/SHA256SUMS

archives: $(ARCHIVE_STEPS)
	$(PACK) sums $(ARCHIVES) >$(DIST)/SHA256SUMS

$(BUILD_STEPS): dist-build-%:
	GOOS=$(call os,$*) GOARCH=$(call arch,$*) $(DIST_BUILD) \
		-ldflags '-s -w -X main.version=$(DIST_VERSION)' -o $(STAGE)/$*/$(call program,$*) ./cmd/tend

dist-completions: dist-build-$(HOST)
	mkdir -p $(STAGE)/completions
	$(STAGE)/$(HOST)/tend completion bash >$(STAGE)/completions/tend.bash
	$(STAGE)/$(HOST)/tend completion fish >$(STAGE)/completions/tend.fish
	$(STAGE)/$(HOST)/tend completion powershell >$(STAGE)/completions/tend.ps1
	$(STAGE)/$(HOST)/tend completion zsh >$(STAGE)/completions/_tend

$(ARCHIVE_STEPS): dist-archive-%: dist-build-% dist-completions
	$(PACK) archive $(call archive,$*) $(STAGE)/$*/$(call program,$*) \
		LICENSE README.md addon-crd.yaml=addon/crd.yaml $(foreach file,project.json chart.json,schemas/$(file)=schemas/$(file)) \
		$(foreach file,tend.bash tend.fish tend.ps1 _tend,completions/$(file)=$(STAGE)/completions/$(file)) \
		$(if $(filter linux_%,$*),$(foreach file,tend@.service tend.sysusers,systemd/$(file)=packaging/$(file)))

$(DEB_STEPS): dist-deb-%: dist-build-% dist-completions $(NFPM)
	SOURCE_DATE_EPOCH=$(SOURCE_DATE_EPOCH) DEB_VERSION='$(DEB_VERSION)' ARCH=$(call arch,$*) \
		PROGRAM=$(STAGE)/$*/tend COMPLETIONS=$(STAGE)/completions \
		$(NFPM) package --config packaging/debian/nfpm.yaml --packager deb --target $(call deb,$*)

$(NFPM):
	GOBIN='$(CURDIR)/$(@D)' $(GO) install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)

# docker build --build-arg VERSION="$(git describe --tags --always)" -t tend .

ARG GO_IMAGE=golang:1.26

FROM --platform=$BUILDPLATFORM ${GO_IMAGE} AS sops
ARG SOPS_VERSION=v3.13.3
ARG TARGETOS TARGETARCH
# go install puts a program for another platform into a directory below bin.
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go install -trimpath -ldflags "-s -w" github.com/getsops/sops/v3/cmd/sops@$SOPS_VERSION && \
    mkdir /out && \
    cp "$(find "$(go env GOPATH)/bin" -type f -name sops)" "$(go env GOMODCACHE)/github.com/getsops/sops/v3@$SOPS_VERSION/LICENSE" /out/

FROM --platform=$BUILDPLATFORM ${GO_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -buildvcs=false -ldflags "-s -w -X main.version=$VERSION" -o /tend ./cmd/tend

FROM scratch
# For an API server or a key service whose certificate is from a public authority.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/LICENSE /usr/share/doc/tend/
COPY --from=sops /out/LICENSE /usr/share/doc/sops/
COPY --from=sops /out/sops /usr/bin/
COPY --from=build /tend /usr/bin/
ENV PATH=/usr/bin
# A number, as the kubelet cannot tell that a name is not root.
USER 65532:65532
ENTRYPOINT ["/usr/bin/tend"]

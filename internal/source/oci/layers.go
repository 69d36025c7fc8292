package oci

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2/content"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/source/checkout"
)

const (
	// unpackAnnotation is what oras puts on the archive of a directory.
	unpackAnnotation = "io.deis.oras.content.unpack"
	// fluxFile is the type of a single file that flux has pushed as it is, without its name.
	fluxFile = "application/vnd.cncf.flux.content.v1"
)

var errNoFiles = errors.New("it has no files, as an image for several platforms has none; name what `flux push artifact` or `oras push` has made")

// An unpacker gathers the files of an artifact's layers.
type unpacker struct {
	listing checkout.Listing
	store   *checkout.Store
	// alone says that there is only one layer.
	alone bool
	// entries and size count all that was read, also what is passed over or replaced.
	entries int
	size    int64
}

func (u *unpacker) fetch(ctx context.Context, blobs content.Fetcher, layer ocispec.Descriptor) error {
	if err := cmp.Or(layer.Digest.Validate(), u.store.Limits.CheckTotal(layer.Size)); err != nil {
		return err
	}
	body, err := blobs.Fetch(ctx, layer)
	if err != nil {
		return err
	}
	defer body.Close()
	verified := content.NewVerifyReader(body, layer)
	title := layer.Annotations[ocispec.AnnotationTitle]
	switch {
	case u.isArchive(layer, title):
		err = u.readArchive(verified)
	case title != "":
		err = u.readFile(title, layer.Size, verified)
	case layer.MediaType == fluxFile:
		err = u.readFile("manifests.yaml", layer.Size, verified)
	default:
		err = fmt.Errorf("a layer of the type %q is neither a named file nor a .tar.gz; push it with flux or oras", layer.MediaType)
	}
	if err != nil {
		return err
	}
	// An archive ends before its layer does.
	if _, err := io.Copy(io.Discard, verified); err != nil {
		return err
	}
	return verified.Verify()
}

// isArchive tells a layer to unpack from a file. oras gives every file the type of a tar, and an
// archive among other files is one of them, such as a chart.
func (u *unpacker) isArchive(layer ocispec.Descriptor, title string) bool {
	gzipped := strings.HasSuffix(layer.MediaType, "tar+gzip") || strings.HasSuffix(layer.MediaType, "tar.gzip")
	return layer.Annotations[unpackAnnotation] == "true" || gzipped && (title == "" || u.alone) ||
		u.alone && (strings.HasSuffix(title, ".tar.gz") || strings.HasSuffix(title, ".tgz"))
}

func (u *unpacker) readArchive(r io.Reader) error {
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return fmt.Errorf("a layer is no .tar.gz: %w", err)
	}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("a layer is no valid .tar.gz: %w", err)
		}
		switch header.Typeflag {
		case tar.TypeReg:
			err = u.readFile(header.Name, header.Size, archive)
		case tar.TypeSymlink:
			err = cmp.Or(u.count(0), u.add(header.Name, []byte(header.Linkname), true))
		case tar.TypeLink:
			err = cmp.Or(u.count(0), u.addAgain(header.Name, header.Linkname))
		case tar.TypeDir, tar.TypeXGlobalHeader:
			err = u.count(0)
		default:
			err = fmt.Errorf("%q is a pipe or a device; remove it from the artifact", header.Name)
		}
		if err != nil {
			return err
		}
	}
}

func (u *unpacker) count(size int64) error {
	u.entries, u.size = u.entries+1, u.size+size
	return cmp.Or(u.store.Limits.CheckCount(u.entries), u.store.Limits.CheckFile(size), u.store.Limits.CheckTotal(u.size))
}

func (u *unpacker) readFile(name string, size int64, r io.Reader) error {
	if err := u.count(size); err != nil {
		return err
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(r, data); err != nil {
		return fmt.Errorf("reading %q: %w", name, err)
	}
	return u.add(name, data, false)
}

func (u *unpacker) add(name string, data []byte, isLink bool) error {
	switch name = path.Clean(name); {
	// Whoever pushes the top of a work tree pushes this too.
	case slices.Contains(strings.Split(name, "/"), ".git"):
		return nil
	case strings.HasPrefix(path.Base(name), ".wh."):
		return errors.New("it is an image whose layers delete files; name what `flux push artifact` or `oras push` has made")
	}
	sum := disk.Checksum(data)
	return cmp.Or(u.listing.Add(name, checkout.Entry{Sum: sum, Link: isLink}), u.store.Put(sum, data))
}

// addAgain adds a hard link, as a copy.
func (u *unpacker) addAgain(name, earlier string) error {
	entry, ok := u.listing[path.Clean(earlier)]
	if !ok {
		return fmt.Errorf("%q is a hard link to a file that is not in the artifact", name)
	}
	return u.listing.Add(path.Clean(name), entry)
}

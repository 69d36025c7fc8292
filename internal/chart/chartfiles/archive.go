package chartfiles

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/words"
)

const repack = "make the archive with `helm package`"

var (
	absoluteName = regexp.MustCompile(`^/|^([^/]*/)?[a-zA-Z]:/`)
	// Helm passes over what begins with "_" or "." in charts/.
	packedSubchart = regexp.MustCompile(`^((?:charts/[^/_.][^/]*/)*)charts/[^/_.][^/]*\.tgz$`)
)

// Archive returns the files of a chart's .tgz. It refuses links, names that lead out of the
// chart, and what is past the limits.
func Archive(r io.Reader) ([]chartspec.File, error) {
	return new(budget).archive(io.LimitReader(r, maxStream), 0)
}

func (b *budget) archive(r io.Reader, depth int) ([]chartspec.File, error) {
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return nil, damaged(err)
	}
	files, err := b.untar(meter{unzipped, b})
	if err != nil {
		return nil, err
	}
	if _, ok := Find(files, chartFile); !ok {
		return nil, errors.New("the archive has no Chart.yaml in its top directory; " + repack)
	}
	return b.unpackSubcharts(files, depth)
}

func (b *budget) untar(stream io.Reader) ([]chartspec.File, error) {
	// Of two entries with one name the last counts, as for tar itself.
	byName := map[string]chartspec.File{}
	for entries := tar.NewReader(stream); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, damaged(err)
		}
		if err := b.admit(header.Name, max(header.Size, 0)); err != nil {
			return nil, err
		}
		if header.FileInfo().IsDir() || header.Typeflag == tar.TypeXGlobalHeader {
			continue
		}
		name, err := entryName(header)
		if err != nil {
			return nil, fmt.Errorf("the archive's entry %q %w; %s", header.Name, err, repack)
		}
		data := make([]byte, header.Size)
		if _, err := io.ReadFull(entries, data); err != nil {
			return nil, damaged(err)
		}
		byName[name] = newFile(name, data)
	}
	// gzip's checksum comes last. Some versions of tar put padding after it.
	if _, err := io.Copy(io.Discard, stream); err != nil && !errors.Is(err, gzip.ErrHeader) {
		return nil, damaged(err)
	}
	return slices.SortedFunc(maps.Values(byName), compareNames), nil
}

// entryName returns the name of a file within its chart, which is the archive's top directory.
func entryName(header *tar.Header) (string, error) {
	// Helm 2 wrote backslashes on Windows.
	full := strings.ReplaceAll(header.Name, `\`, "/")
	_, name, _ := strings.Cut(full, "/")
	switch name = path.Clean(name); {
	case header.Typeflag == tar.TypeSymlink, header.Typeflag == tar.TypeLink:
		return "", errors.New("is a link")
	case header.Typeflag != tar.TypeReg:
		return "", errors.New("is not a regular file")
	case absoluteName.MatchString(full), path.IsAbs(name):
		return "", errors.New("has an absolute name")
	case slices.Contains(strings.Split(full, "/"), ".."):
		return "", errors.New(`has ".." in its name`)
	case name == ".":
		return "", errors.New("is outside the chart's directory")
	}
	return name, nil
}

// unpackSubcharts replaces each archive that Helm would load as a subchart by its files.
func (b *budget) unpackSubcharts(files []chartspec.File, depth int) ([]chartspec.File, error) {
	isPacked := func(f chartspec.File) bool {
		return strings.HasSuffix(f.Name, ".tgz") && packedSubchart.MatchString(f.Name)
	}
	unpacked := slices.DeleteFunc(slices.Clone(files), isPacked)
	for _, f := range files {
		if !isPacked(f) {
			continue
		}
		if err := b.admitSubchart(depth + 1); err != nil {
			return nil, err
		}
		subchart, err := b.archive(bytes.NewReader(f.Data), depth+1)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", words.Escape(f.Name), err)
		}
		unpacked = insert(unpacked, packedSubchart.FindStringSubmatch(f.Name)[1], subchart)
	}
	return unpacked, nil
}

func damaged(err error) error {
	if errors.Is(err, errTooLarge) {
		return err
	}
	return fmt.Errorf("not a whole .tgz archive: %w; %s", err, repack)
}

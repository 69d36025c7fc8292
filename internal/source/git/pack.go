package git

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/format/packfile"

	"github.com/kubetend/tend/internal/source/checkout"
)

// An unpacker reads a pack as it arrives. go-git's parser would keep it in memory, and
// learns the size of an object only by inflating it.
type unpacker struct {
	*objects
	onlyCommits bool
	hashes      map[int64]plumbing.Hash // by offset
	// waiting has the deltas whose base has not been seen, by the hash or the offset of that.
	waiting     map[base][]delta
	waitingSize int64
}

type base struct {
	hash   plumbing.Hash
	offset int64
}

type delta struct {
	offset       int64
	instructions []byte
}

// readPack adds the objects of a pack, or just its commits.
func (o *objects) readPack(r io.Reader, onlyCommits bool) error {
	u := unpacker{objects: o, onlyCommits: onlyCommits, hashes: map[int64]plumbing.Hash{}, waiting: map[base][]delta{}}
	source := &firstError{Reader: r}
	err := u.read(packfile.NewScanner(source))
	if err != nil && source.err != nil {
		return source.err
	}
	return err
}

// firstError keeps the error of a read, which the scanner does not pass on as it is.
type firstError struct {
	io.Reader
	err error
}

func (f *firstError) Read(p []byte) (int, error) {
	if f.err != nil {
		return 0, f.err
	}
	n, err := f.Reader.Read(p)
	if !errors.Is(err, io.EOF) {
		f.err = err
	}
	return n, err
}

func (u *unpacker) read(scanner *packfile.Scanner) error {
	_, count, err := scanner.Header()
	if err != nil {
		return fmt.Errorf("reading the pack: %w", err)
	}
	if err := u.files.Limits.CheckCount(int(count)); err != nil {
		return err
	}
	for range count {
		header, err := scanner.NextObjectHeader()
		if err != nil {
			return fmt.Errorf("reading the pack: %w", err)
		}
		if err := u.files.Limits.CheckFile(header.Length); err != nil {
			return err
		}
		// The scanner inflates no more than the header declares.
		content := bytes.NewBuffer(make([]byte, 0, header.Length))
		if _, _, err := scanner.NextObject(content); err != nil {
			return fmt.Errorf("reading the pack: %w", err)
		}
		if err := u.take(header, content.Bytes()); err != nil {
			return err
		}
	}
	if len(u.waiting) > 0 && !u.onlyCommits {
		return checkout.ErrMissing
	}
	return nil
}

func (u *unpacker) take(header *packfile.ObjectHeader, content []byte) error {
	from := base{hash: header.Reference}
	switch header.Type {
	case plumbing.OFSDeltaObject:
		if from = (base{hash: u.hashes[header.OffsetReference]}); from.hash.IsZero() {
			from.offset = header.OffsetReference
		}
	case plumbing.REFDeltaObject:
	default:
		return u.store(header.Offset, header.Type, content)
	}
	d := delta{header.Offset, content}
	if u.need(from.hash) == nil {
		return u.patch(from.hash, d)
	}
	if u.onlyCommits && from.hash.IsZero() {
		return nil // Its base has been passed over.
	}
	u.waiting[from] = append(u.waiting[from], d)
	u.waitingSize += int64(len(content))
	return u.files.Limits.CheckFile(u.waitingSize)
}

func (u *unpacker) patch(from plumbing.Hash, d delta) error {
	// A delta starts with the sizes of its base and its result.
	_, skip := binary.Uvarint(d.instructions)
	size, _ := binary.Uvarint(d.instructions[max(skip, 0):])
	if err := u.files.Limits.CheckFile(int64(size)); err != nil {
		return err
	}
	kind, content, err := u.get(from)
	if err != nil {
		return err
	}
	if content, err = packfile.PatchDelta(content, d.instructions); err != nil {
		return fmt.Errorf("%w: %w", checkout.ErrMissing, err)
	}
	return u.store(d.offset, kind, content)
}

// store adds an object, and then those that have waited for it.
func (u *unpacker) store(offset int64, kind plumbing.ObjectType, content []byte) error {
	if u.onlyCommits && kind != plumbing.CommitObject {
		return nil
	}
	hash, err := u.add(kind, content)
	if err != nil {
		return err
	}
	u.hashes[offset] = hash
	for _, key := range []base{{hash: hash}, {offset: offset}} {
		deltas := u.waiting[key]
		delete(u.waiting, key)
		for _, d := range deltas {
			if err := u.patch(hash, d); err != nil {
				return err
			}
		}
	}
	return nil
}

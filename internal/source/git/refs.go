package git

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"

	"github.com/kubetend/tend/internal/source/remote"
)

const (
	branchPrefix = "refs/heads/"
	tagPrefix    = "refs/tags/"
)

// refs are those of a repository, by their full names.
type refs map[string]ref

type ref struct {
	// tip is what the ref points at. For an annotated tag, that is not the commit.
	tip, commit plumbing.Hash
}

// parseRefs reads a listing of either version of the protocol.
func parseRefs(lines []string) (refs, error) {
	found := make(refs, len(lines))
	for _, line := range lines {
		fields := strings.Fields(line)
		if len(fields) > 0 && fields[0] == "shallow" {
			continue
		}
		if len(fields) < 2 || !plumbing.IsHash(fields[0]) {
			return nil, errNotGit
		}
		hash := plumbing.NewHash(fields[0])
		name, isPeeled := strings.CutSuffix(fields[1], "^{}")
		r := ref{hash, hash}
		if isPeeled {
			r.tip = found[name].tip
		}
		for _, attribute := range fields[2:] {
			if peeled, ok := strings.CutPrefix(attribute, "peeled:"); ok {
				r.commit = plumbing.NewHash(peeled)
			}
		}
		found[name] = r
	}
	return found, nil
}

// candidates returns the full names that a ref may stand for, in the order in which git tries them.
func candidates(wanted string) []string {
	if wanted = cmp.Or(wanted, "HEAD"); wanted == "HEAD" || strings.HasPrefix(wanted, "refs/") {
		return []string{wanted}
	}
	return []string{"refs/" + wanted, tagPrefix + wanted, branchPrefix + wanted}
}

// prefixes returns what to list for [refs.choose].
func prefixes(wanted string) []string {
	if remote.IsRange(wanted) {
		return append(candidates(wanted), tagPrefix)
	}
	return candidates(wanted)
}

// choose returns the ref of that name, or else the newest tag in that range.
func (r refs) choose(wanted string) (ref, error) {
	for _, name := range candidates(wanted) {
		if found, ok := r[name]; ok {
			return found, nil
		}
	}
	switch {
	case wanted == "":
		return ref{}, errors.New("it is empty, or has no default branch; push to it, or name a branch with ?ref=")
	case !remote.IsRange(wanted):
		return ref{}, fmt.Errorf("it has no branch or tag %q; check the ref, and write a commit with all 40 digits", wanted)
	}
	var tags []string
	for name := range r {
		if tag, ok := strings.CutPrefix(name, tagPrefix); ok {
			tags = append(tags, tag)
		}
	}
	tag, err := remote.Newest(tags, wanted)
	return r[tagPrefix+tag], err
}

// tips returns what the branches and tags point at.
func (r refs) tips() (tips []plumbing.Hash) {
	for name, found := range r {
		if strings.HasPrefix(name, branchPrefix) || strings.HasPrefix(name, tagPrefix) {
			tips = append(tips, found.tip)
		}
	}
	plumbing.HashesSort(tips)
	return slices.Compact(tips)
}

package git

import (
	"context"
	"errors"
	"fmt"
	"io"

	gogit "github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing"
)

// A diskServer is a repository on this machine. Its objects are read as they are needed.
type diskServer struct{ path string }

// open is called for each use, since go-git does not notice packs that are added later.
func (s diskServer) open() (*gogit.Repository, error) {
	repo, err := gogit.PlainOpenWithOptions(s.path, &gogit.PlainOpenOptions{EnableDotGitCommonDir: true})
	if errors.Is(err, gogit.ErrRepositoryNotExists) {
		return nil, errors.New("there is no repository; check the path, and put // before a directory in it")
	}
	return repo, err
}

func (s diskServer) list(context.Context, []string) (refs, error) {
	repo, err := s.open()
	if err != nil {
		return nil, err
	}
	all, err := repo.References()
	if err != nil {
		return nil, err
	}
	found := refs{}
	return found, all.ForEach(func(named *plumbing.Reference) error {
		if resolved, err := repo.Reference(named.Name(), true); err == nil {
			r := ref{resolved.Hash(), resolved.Hash()}
			for named.Name().IsTag() {
				tag, err := repo.TagObject(r.commit)
				if err != nil {
					break
				}
				r.commit = tag.Target
			}
			found[named.Name().String()] = r
		}
		return nil
	})
}

func (s diskServer) fetch(ctx context.Context, req request, into *objects) error {
	repo, err := s.open()
	if err != nil {
		return err
	}
	if repo.Storer.HasEncodedObject(req.wants[0]) != nil {
		return fmt.Errorf("it has no commit %s", req.wants[0])
	}
	into.load = func(hash plumbing.Hash) error {
		o, err := repo.Storer.EncodedObject(plumbing.AnyObject, hash)
		if err != nil {
			return fmt.Errorf("reading %s: %w", hash, err)
		}
		if err := errors.Join(ctx.Err(), into.files.Limits.CheckFile(o.Size())); err != nil {
			return err
		}
		r, err := o.Reader()
		if err != nil {
			return err
		}
		defer r.Close()
		content, err := io.ReadAll(r)
		if err != nil {
			return err
		}
		_, err = into.add(o.Type(), content)
		return err
	}
	return nil
}

func (diskServer) hangUp() {}

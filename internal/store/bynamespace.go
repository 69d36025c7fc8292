package store

import "iter"

type key struct{ namespace, name string }

func (i *Item) key() key { return key{i.Namespace, i.Name} }

// A byNamespace is items by namespace and name. The zero value is empty.
type byNamespace struct {
	namespaces table[string, *byName]
	len        int
}

func (s *byNamespace) get(k key) *Item {
	if names := s.namespaces.m[k.namespace]; names != nil {
		return names.get(k.name)
	}
	return nil
}

func (s *byNamespace) holds(id identity) bool {
	item := s.get(id.key)
	return item != nil && item.UID == id.uid
}

func (s *byNamespace) set(item *Item) {
	names := s.namespaces.m[item.Namespace]
	if names == nil {
		names = newByName()
		s.namespaces.set(item.Namespace, names)
	}
	s.len -= names.len
	names.set(item)
	s.len += names.len
}

func (s *byNamespace) delete(k key) {
	if s.get(k) == nil {
		return
	}
	s.len--
	names := s.namespaces.m[k.namespace]
	if names.delete(k.name); names.len == 0 {
		s.namespaces.delete(k.namespace)
	}
}

// in yields the items of a namespace or, if that is empty, all.
func (s *byNamespace) in(namespace string) iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		namespaces := s.namespaces.m
		if namespace != "" {
			namespaces = map[string]*byName{namespace: namespaces[namespace]}
		}
		for _, names := range namespaces {
			if names == nil {
				continue
			}
			for _, item := range names.slots {
				if item != nil && !yield(item) {
					return
				}
			}
		}
	}
}

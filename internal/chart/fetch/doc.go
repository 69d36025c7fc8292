// Package fetch downloads Helm charts from repositories, registries and URLs, and keeps them
// in a cache on disk.
//
// An exact version or a digest is pinned: once it is in the cache, it costs no request. Anything
// else is floating. It is resolved by each call, and falls back on its last answer while the
// server cannot give one. Nothing is tried twice; [Transient] says whether that is worth it.
//
// A login goes only to the origin that it is for, whatever an index or a redirect names, and to
// the token service that a registry there names. No error shows a URL's user or query.
//
// An index may have 256 MiB, and an archive 100 MiB. A server may be silent for 30 seconds, and
// take 10 minutes over one chart.
package fetch

#!/bin/sh
# The deb runs this after removing, and also in the middle of an update, which must undo nothing.
set -e

case "$1" in
remove | purge) ;;
*) exit 0 ;;
esac

if [ "$(readlink /usr/bin/crease-cafe)" = /opt/crease-cafe/crease-cafe ]; then
  rm /usr/bin/crease-cafe
fi

if [ -f /etc/apparmor.d/crease-cafe ]; then
  apparmor_parser --remove /etc/apparmor.d/crease-cafe >/dev/null 2>&1 || true
  rm /etc/apparmor.d/crease-cafe
fi

if [ -d /run/udev ]; then
  udevadm control --reload || true
fi

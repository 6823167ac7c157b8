name: Birchgate Hostel

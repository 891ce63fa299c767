format: 1
description: Slanting shards of red and green
credit: Franz Marc, In the Rain (1912)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Franz Marc, In the Rain (1912)
  weight: 1.0
  code:
    fingerprint: daba269e8523e6b6
    picture: 3bbfb31daff7a433
    ks: -10
    style-size: 512
    values: |
      rK2/P/Zy2T4HvkE/n/sxPz4Osz4X2Uo/gIccP6Chw7zmINg++PuYP8Gh/D+NmI4/GcsWPxZdpb4g
      vbM+4L1FvjiXdT9GWrY/0I2hP4nG0j+r6IE/GsD+PpQzZb4DrY4/Jkv6P+ydeT8wXrk+fJ5rPz46
      3j6KryU/ATgOP/zoAUCyDVU/+l9dP80tVz/Ck2Q/7smJPvZlUD+Qx+Y9ADCaP1t7gT88IAo/gOFI
      vtgLRT+I26Q+BtIhPzBGoz+6sk0/ipejPysNFj8021o/KiRwP0SJiz9UtU4/tpzZPxqLbD9anl4/
      4IMsvWZR2z6jE28/1NrqPtAjST+K9is/spwVPwbisz/KrVE/0bRbP3xc1j9gcW0+NmWPPyDqLz8/
      uEM/6QOYP9B0vz5Spxo/Kj9LP4gIMD84R2Y/bnwRPwvSYD+vwHw/hRlDPwS/Vz9Ahfw8p2gzQOPF
      gD841w4/FLQ1PraUhj46Aw1A9/4SQHbuZT+oRgQ/rNFOP+7dDD8N0iO/lMg6PsrOXz8MPnM+rIRt
      P+vP4z8CwZc+hELwPsa/Jj8mjnc/Z/p0P8Ig7z4YfHg+hFdjPoZOAD/I41Y/2xt4P99ZgD/Kf0U/
      OrxaP6Y5lT8k15w+CHT7PZn2cD8j7i8/eMxqPxf5dj/UeFM+jAJ+voafIj+2kQg/sUp7PzGhQT/h
      zWY/keSkP9/Elz8cgfo+tVQ2PxZu2z7wOrU9zlm8P37gjT4Uo6Y/VT0EPzgvND+JSy4/Js4fP1IA
      pz71zVs/P6gFP7iK0z0esLY/WEp8vg8QCj+vl3Q/o5N4P/Z8fj/nVf8+OaxmP96H1T4a0R1AaRY9
      P0F3kT/417U9Luk6P2I3aD821H8/CAcDvw4VVD/6Rlo/hDP3PlSbGj+k4m4/uyyjPwLLzD9k9tU/
      ZMSfP9nWMT+NuIg/RHFBPt3qaj8UOJ4/uHV6PwCgMT/U7wy+27FEPz3JZj9mkBBAb+enP/5NPz8Z
      /Qk/1AnjPjollD+BbE0/kmiCP5lmAj9nEiQ/yvHhPtTBFD+ItCg/5EgRP2yGTj/GF1U/GKx3PsjY
      NT9qOQU/4xhJPwA7Jj/cjF4/FrTMPvVsnj/ndIQ/QBIMPwrnGT/ZaDY/9n8FP3K9Qz/K4KQ+EByl
      PmTO/T7QcOU+nKArP47NNj+G+Eo/rlAQP3TgGj9Edg0/zA8cP0AiCT8oof8+tKHEPtq8OT9sY88+
      i6IsP0A/3D3vigU/qqqdPjUJaz9d4YY/2Ln4PgmTZD9hyjM/ajBDP60JHz+klyw/R3RdP0zaND+B
      aZU/aQ5mPxj5CD/m8uM+2Mk/P/56Dj/GDh0/7GUOP4ixmj/oUi0/Vm4eP+BU3j60/hA/sA1eP+WW
      bz8HOBk/J/oBP5QLfD628RI/Nu2tPpic7z7CSQc/xlI0PyMFJz8hZmw/FWp4P6RCDT8yBwQ/XvzK
      Pg14Xz8rKVk/CmUMP5yTNT/9ryQ/erkhP1MmGj8Grho/unyYPr4jtj7oYU4/uYI3P3RgMD9NUGU/
      liYZP2yWZT9KFtU++Ew1P+5FCj+usBM/IngAP875HT9oQC8/sv5JP7SBSz8U5A4/gCjgPuyZLz8A
      F9w+gk8VP5jXBj/oPjg/AAZTvICWET/odlU/ChQ7P+DQUT8x3lA/MNYvP+CsLD/IBfg+kFjuPqCq
      +D7OYxY/3McmP26jIz9WZi0/fg/RPgpxQD/N6Rs/aulvP3CkBz+mNAM/EEQ4P1UDMT969V0/AMKA
      P3BLKj+4Phg/hvoxPx7VKj939VU/tm1OPzdzZD8oLko/jU6aP5erhD8bbko/kl5ZP5QLUj9OdGM/
      Fx+HP82uRT9yoDY/4J0SP+LWMT9boGo/rH0mP/LjBT83xm4/Uj0dP+JKgj8mui4/MHlDP910bz88
      /0I/yCZqP3rjUj+rCFI/42aFPyrPTz9NcEQ/fM4xP5TEHz84biE/EsciP/SkMz+esVc/yC9dP3uN
      hT/LT2c//l5FPxcqgT/mmlk/mwcnP/RHIT84RGc/gbI7P6XJAz9iOJY/WBAnP6CIOz9M6Ts/GHo/
      P1KtYT+BakI/ol5nP5qKXj9xgzc/tZOQP+myXT8TzmE/eh1UP5A8iz/kVh0/aEpYPy5tED8F2kM/
      nvwPPxrrJT/SS1I/pvkGPzp6Lz9xfUo/1lGdP61dRD/CFFU/ytFvPz0gaj+QSDI/4J9XP/EeZj/T
      G2g/BOM/P6t4LT+Ex3A/2GFaP8qFKz/QOh4/QohAP56hFj8AP3U/H0uNP7Z/ij9QNyI/ObVFPyJ/
      Ez9odzA/mt9PPwnzbD8zoTM/doBDP67mQT88YUM/jKR9PwRJfD8huBc/UAQrP8Z1Lz+orTc/7MeM
      PyyzbD/H7nc/ACJtP1qxUz+6mBI/GmdMPxc7Sz/pHFA/isYmP/g6MD9Sr1Y/+Pc9P2b9VD8TVj4/
      EkATP/QeEj9L+5Q/nDAuP9pPIz/rC4Q/U7FlP9LdWD/d5EQ/vp+QPzUQPz+rTE0/CHJGP44sdT+4
      IpI/vhRPP/++Qz/uWSY/y9hzPz44VT/F61c/wvYHP5FHjj/tzBQ/yoU9P+DqWj/s8UU/sJsYP7aq
      Tj8lTFs/HRNrP/i4KT9L+1g/QWIsPzCYjD/AElU/sQBbP67RFz/PSTo/l9tmP1BNWj9AX1A/DrA1
      P/BpLD9iWD0/tqJEPwyFND8VSmo/aIIlP60cBz+h3Xs//5JeP7bRPT+8kDs/WnZUP3LpNT+7Tzk/
      tGhlP9J1OT+SojY/8LtLPxjeWj+VLGM/+Jw/P2rK6D5m5Gc/KbOqP1onjT/3jW4/xOcuP3/lWT9Q
      0DU/DvMwP2RwZj9UxPA+jOoYP7yMYj+e3UA/RWYNP/5HXD9Gdzs/oZRlP9cKTT9KoFU/r742P7Hj
      ij8wa4A/FCY0PwbjYT/02T4/vSAvPy5VbD90IDw/qoMkP7EbSj+y+D8/zPENPw4TWz8Gc0k/LAdm
      P8bI/z6CnCg/W2sxP5j9JD8AUwc/bXAYP0G3Qj8IrIw/ypNIPxoSUj8kkSs/+KIWP+15iz/VD0A/
      1idPP8K5hj9/fWw/L5KBP5xnaT9WLSY/TGunPsJH7j6K2B0/Ur/JPidMRz/+9R0/PjCRP0glsD7k
      gAQ/SD6kP9SlJT/orOM+/L43P0CMzj6Md7g+R0NKP+xryj8n3EI/SOISP2/2Dj8YsQY/TOK+PuC0
      eT+zhjw/AjoOPw3RtD+QLkg/zg6pPtx1Rz48O7c+7rGVP3G8hD/09AU/N0BwP/Jllz5B3oQ/3BHm
      PhBXIz9ETuc+Kh1ePzSQhz4v4lE/JE3DPmw21T7XfgU/vnIRP6pVoD78wNg/2F/GPjdGTT+h1R0/
      OgO6PjFbCj+oK6M+gHEuP5oEzT6afAo/ZHDUPhRXdD9rJHA/kIB5P/aIpz88o1I/mowYP1JwlT/L
      mng/wNRRP/oOQz+DYWY/O3hdP7j5+D4aVlA/M2Y1PzoJKj/Mg34+L3lCPwThQj/aq0I/9A2zPkT6
      ZD8kcIg/7tVaP55zpD5lw5k/YiSIPxfzkz+85yE/wHKBP0yfiT8UT4s/NDYuP4zlcT9gh84/5B6b
      P6T3+T71Jic/YblRPwjrQj9DVR4/10BvP89AHD/cEkc/g/UfPzwTLj+odLY/kuHePoyTJj/a+4Y/
      JIzxPpYbSj/ig9U/4yEyP2S0Vj7CI4I/PlI3P7LcSD/4/y0/zLOcP3TEQz//zHk/hzI5P+xUgz/+
      4pk//k1DPztdWD/jSjs/jptYP8RiCj+Ae2k/thyLP3/AST9cMjg/cs7jPoz6nz9sFdM+s8K+P5xo
      Xj+st8Q/IoOzPz16fD9CzG0/cNMXP4Z1Rz+oaFE/uht5P0BlkD+slIk/PiCOP4WSzz9TXw4/7swi
      P2AIaz8B2yA/qgQ1P/Q/cj9s/2A/w5+IP0uqqD+VPJI/xLwUP/LFCD/MLKs/nbVNP8LbSD+jKHE/
      POqIP1VWUz+12ZM/wjGYPwSxQj/ilh4/ra2pP4fcpD80HTE/UlxeP0pKWz94LFI/MVqNP22BjD++
      RBw/PZxxP68HKT9ZNls/5NNVPwASVj/Cwi4/0NkFP6RLEz9PaZo/DxxxP4ZP8T7wlDQ/m6AhP1Ql
      9z5DYns/8KcQP1VATj98EBE/jJsxPtA5Iz4QZQY/SAOcPrBNjj5QUOs+wK+1PYzlPT/Mem8+dKpu
      PjzgJD44kso+DAZVP4RowT5gODQ/ImZZP4ILtz4kMXQ+EBH8PRZfEj+gHak8pH6sP2BF8D0AJdc7
      cuVNPzB5OT6gEYY/gZGdPyvWjD94TmA/PyegP2IqfD+JsVI/0nWXPg6syT/C5ANA+T8LQC46jT8C
      Dvk+On57P3mttT+lzX8/8pxLP7VxbD8or9M/vmatPxAvnj/P8QFAgs6wPxPmsz/Ql48/fz2IP/QH
      pz9t/ak/izKVPwvOSD/zq6g/Z0HxP1CfUb4XVnO+2SHLvY7wXT6yDNK8dzd3PKDTNTyPFRK+XFAo
      PZGlKb6I36g8hUylvckSFD6pbCm99sLtvFYWnL4jISW+11azvO2w6b2mamm+RyGDvsvGWr1Bouq9
      s9HNvIEK/z3sF1K7XVcgvvwo2L1RLam9Tvo8vcDxXb3R+H68YDm2vaUfUj5ftJq9A83PvdZpfz2v
      t4u9l9sqPDhjEr69nZm9/E9pPsw/Db6fIu69DvKnvXiBkL4NUEq93x9lui9R6Lz/BC++kxKFPZzl
      HD4DarI+HAN8u5JxCz6/z4y80ANlPN7sF75J16K986GUvXPGCr4Eqae9VHWRvpLsCb2oEHw+Mkmj
      vKZ39b1hn8G9Sm4IPq/4lDwKDA6+AtPpvMczAD0LLt28dvigPXwA+j5n/p296p+LPpC9SL6drbc9
      IUGmvQLEFb7iAAI+lWW3vao5PzxuZp6+KHcbPnCudb0Y3R2+K7jZvToKnz6Azjy9rzXQvAI3rL2U
      0za+bGgXvkIzh72Oe9W+QT+3va00Hb7ZUZk9Xx16PjED5T2HLX0+a9x5vgi3Ar4fHlS+A4AovkJe
      ybw1kAI+uLYLvi4Snb6Kkxe+/tGCPpt+f755FS4+5eLqPZPIm75rFg++in5AvVBM0z0ZTJs++DQo
      PsF8xz7L4RW+YDOIvewhar7Zl3I9TZJuvllv/L1Tt/S9idZjvZhgxr1QJgY9Xuifvqmz4L1prnw9
      gYpZvp6+ir5udEG+9QXQvCqGgT1hMgi+XUJfvgHRPb7vs6m8UCQMPCt3SD2wiEm+no+Cvs0AA74L
      cg++odRvvolz7b19tee9Ta39vRlO4r261hm++6rAPWvAl74yAL69B/cTvghdT766ZIm++Br/vVTk
      xL0RyR++lPx+vsBa+bmR9jS+9po0vl2eFb7Lg3S+/XS2Pfx1oj290Ei90MfWvQ9NjjxhPzK8sk1L
      vn4Wgb1qMwo+IJ3qvQiOc76F22U85ZzhvNcN6D2EJxe+gyqCPV4Fk7z3LhK+mRoSviMWq74gV2K9
      B2hYvoZIyjxgthy+Lm24PcUG2L2tDUu+xggMvplpsr1tQtK6Wf8ZvhMAfr7g1Iq+FBfxvVPsfrwi
      hhi+TDk2vallOT2QdwS+dt5lPDiG/71MiDa9bdAtvigE7L1/2YS9YRsQvfP+WL1bfai885cIvunq
      AL5uVz2+ywwbPoRAi75TuV2+a8GSvYwUK77+WNW9y5ddvtKfsLy0rNi9XtVSvpcaAr5aZR6+tgSh
      vMx7Dr3LPVq+1W+EvhIzAr31a0u+H+lWvrv0kbyhjN+9RfNqvvwINr3M9ga+8CoVvgWGGT6C+06+
      jQ1tvGmzCT26Sly+Aozbu2qPkL0Sv0u+MX3BvcP2dLz5SvY9VayzvXlCHr7Lgwo9k3vjvOZsqb0e
      C6S+MTbkvVyngrwq8rM9cquRvcgxj72JARe9IepovifIyD0EH0K+jPifvuQ/iLtQ9KY7cnWjPQRt
      6LwggAe+bws3vun6ozyqQB6+pdj0O3qXur01O369ePiQvk9Qs7s9qD09snTyOxnsS77mtga+CuKB
      PLeJMr7DVca8lr+xvQcGN77vUx28YxtSvp2JrT1w2hq+rJlEvtzmYb1lV3q9hJy8vQ1UQL7cYfW9
      bE8Jva0dqD0Gjb699DAUvemsBr7lmTq+dB8nPZ3hU75lwji8mv4YPRxS+r34sc698Ig8vgOS0b2S
      aPG9MxUPPYvdmr222u69ID0CvR8Wkb7cdsq9HHuPva9bYr3//rk8H1c2vpDJLL3CNrq94ScXvrrw
      Xb6NnMO9H27+PE3YdL50jJe9xofQvTraKb7Cew6+AnKXvcPanT1UZ1+96t6GvQM4IL4Z2qy9G4SM
      vY/Ap739PcQ90DLZvRDqTr1FHIi+JuQ+vSVzk73jOAK+igLVPcbChb6JwrS9MbMvvkzg4D3NoVO9
      sXZkvXpe2r3Ugom8TbHDva7whb4GnK08YVtNvSyWZr1mOem9uKx1vtTlEr7sLyq+VxGHvOhJFb7z
      vxy+1stlPUj3Kb2Xvwg+RGu6vbS1V76BdKi8rFSpPiH1ZD0EesQ+tgwrvYCOkz4UxTs+WE2UPvQa
      hL5U7w2+8NlAvr4kEj6szh0+MqNAvqhqxL39Lmc+aJnOvK/Ybrvz0s2+kC6xPYm1Qb1XHLG9KRu7
      veHTDL4g1kO+V2V+vsVMFD6Ajze+D8mRPYnpzz3YVV0+G2HXPZ2QJj5mXOs7RE9RvjfhOT4zdTA9
      utWlvYDmkTzoLea9KTbxPdJutD6+Ek0+So5MPkMmQTrVddi8L9Y/PisP3z7tRNG9fMoPPlmln73Y
      hfS8m9E2vsFWU71aqCe8LKKkvU+L371IOyG+k92bPjbhkL5xTFI+6RUuvjhNsDzA0mO+3P+NvkDn
      F76txaW9gqNavoGJjD7sRg6+oq0Kvo3ynL465+e+1mKwvkUC2T7CsoK+fhBEvfnIk776yAw7wqgU
      vybTa76J8oq+zFY3PR/DoL4F+oE9GM9tvlKV671F2xw7NBIbvsS9db3053+9Q9PUvRpKuL4/AIS+
      jjn0vmFSg74dbMW+X49Kvt4alL5XZpK+x9GuvYHnGb7LG/W+Lk6ivRyFhr4IXMy+9PjXvPWxxr77
      b+G91FdSO6pgd77L8jK/KEdavjUKa74jYkO+RbDKviBlQr1sBlW++DCPvXopXj60asS+z28UviET
      9DxyxYc+f1IRvnVGbb7RWSW+akg1vo23Zz0iICM+iXmkvXeD0L7Vwp0+pnrwvUIN8Lu6VOq9LhyJ
      PkXVYjx/3rY+hHdlPkfDRL4AgYo5gFp8vV3ysT4YeRC9jXENPYHN4z0JOw4/1gNivYrV973B1zQ+
      VL/5vGdr5LuWO6q9vXUcvS2S7LseSHq98oslPh4/lT6Hl+i+ibMdPYkaBT6YX2q+y3CfvN2XNb5d
      g+C8IPXlvVElMjw8WtM+8KkXv5/psD2bFq+8eoaZvnXfozwmVh09WhQCPa/GPz2NPwO9IRaKPuQc
      zz3eFpQ8MWklvvEopTsgqTO9Sd6qPeaNMz6CIYE+DjdaPo465r38Y2++7d1bPdeONz6qdDW9St8q
      vqUFqzyX/lY++KlDPp95K77t78a9zH1ePhA4EL+5RQy/isQevpksAL6rOEq9BWgfvk00JD72saG+
      4tJAvvq5AD/sGD881+oBv4gsML7avhi9JIpOPSy3CD8x1MU95bzpvXWjLD9Yjy2+mWQ0PaoYYr4q
      eTW/OFFKv8zyl74vi0W+IfFgvn2P3L6B8Bm/wjudPt06Xb6uM9i+uRyjvtVuN7+EZcC+Hz0WPVhQ
      uL4WOMi9eOAfvmHPPT3I5Y4+Rb+Tv9rkC77z5gY+659CvwB2JD4P9my+DBATO1Aktb4ZfMC+NZVe
      v+/KpL1HEVi+UeAfPM8t677NPno+pFxVPfzS/TykXFU9fOEuPkJftT0A0/08Ql+1PRJpPj7FCdg+
      6GfCPpnhiz4=

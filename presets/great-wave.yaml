format: 1
description: Prussian blue woodblock on cream
credit: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
  weight: 1.0
  code:
    fingerprint: daba269e8523e6b6
    picture: c30f5213655d2be4
    ks: -10
    style-size: 512
    values: |
      arC3P5AV4T64jT8/dAwyP5xUmj5Jyk0/kgQEP7DS770gQ88+HZ2bPxvbDEDRFJA/1h0dPxJYkb6w
      ArU+EKw6vqGtcD9UurU/qj2rP+Ivvj/JjGY/lycKP0oZir4Oq1U/X5MDQIseez/+cp4+xHBiPxwX
      1D4ETCU/qFfOP8iHXD/NFjY/ETheP4Cr0D5o0Fk/UHuaPgBzPz/4Sfw9BDCSP7YyXj/Y7BE/SEA/
      vozgRD+xP0I/i6ofPz9ihD9U9+Y+SXFvP5TJFj+SMUs/kt1uPwhkhD+Ds4k/YgrrP4PiUj/y+WU/
      8r63PgybyT7Mr2c/Qvr0PoZ/PT/KUjA/91sWP/Bmrz/oClM/2QtnP/ud0T+AvXs+JOOLPz59JD8o
      KkE/mOt+P9zJxT7x5R0/e+NSP0FpMz9B8GU/n8sIP7CuXT/Ii2g/cr4eP2hyTj8YFL+9F13jP/Ny
      gT9OEAk/ZxvuPrx2ZD5C4AlA1P4MQF6RSz9uR84+kXRvP79dID8WH/G+CMZdPqpOXz8ud4E+cpth
      P0Je7j9qWo4+SJlbP8Usfz+nymk/gwKHPzYi6j4sK2U+UKVnPlit8j42flc/ELlsPyT+cD8Kyjs/
      +oc4PzcVhz/EjJg+0PEKPXDPej80ZDE/MvBuP7dRbD8mHIA+/KFuvl2xFj/1NQk/zHKVPyy9RD+0
      OWc/TjaqP78GlD+VvPA+7XsrP1BV7T4YQYk93+ynPz5Ulz6a86c/qveFPiJjPD+gYC4/GiMeP+I8
      oz5XLVo/tCQHP6harD3UmbU/Y8SPvyNnBD8scmQ/5cdtP21Zhj/iSfs+WHN2Pyj1rT4wty9ASp8q
      P/1skj9oeQk+xkgyP86xcD9osX0/OgF6v5JXTD8h6j8/Cx4BP+FUHT8QIF4/492MP6AkzT9c5MA/
      n+OXP2MqLD93T1E/YOpcPSDWZj86daI/0UFvP8yBJz8QPhg+QG46P3ZGZj+ZQOU/hLQFQNpPQj+i
      AfI+UP3iPseQlT/SSUo/EFunP+rB0T7gLio/eDouP/urXz9yo+o+yxlXPwKIfD8Rf2M/XG4yP7De
      IT/8IE8/GIqvPRxmOD+inns/lky5PiJ1sD9K57c/e8Y+PzTvMj+cEBQ/7IEmPxj7OT8Mq/0+SnXg
      PvgnET9ybD8/ypgWP8eRKD8uTn8/twcJP7wO4j5A6xA/wJo5P2hF/T767zg/oSlPP/OlMj+kD3o/
      No5fP6RaIz8ALMo+ruYlPz4yZz8aKHM/1NUmPyTOVz8Io2Q//FV4PwaNHD92hyI/+mcvPxOfXD/d
      CoY/SVZOPzybOj4CPaQ+n71CP7SDPT9jPD4/JGILPxyETT8xGUk/ykUxP417Dz+4XAY/CGccPyil
      Nz7s4wg/6dwnP6SsEz+HqSQ/vBAvP5NgTD8ysz8/GdEKP1VtDD+5SIM/U/8rP2e/Mj8QzEI+WJEe
      P/XfSD8ln04/Th0iP7aJBz+OuSc/fpkUP7yCKj9ivkE/ls7VPiZwID+b40E/gDQRPE7gZj9x04Q/
      6m/4PjLQcD8qTTI/uSAwP4gRXz/osdw+1LbmPnQRUT5WTmA/AmSAPoLWjD7Da3c/n2AnP/oWgD/j
      EgQ/vlGvPnm+Az9gkuQ+BqEJP2eeTj+g+bg+WoNuP6BrAD42fBg/tU8+P2BeXj/kuxs/8CoOPwBP
      ojwMnTQ/yjKuPlT1Cj9mzr0+vK48P9RiMj+SGSs/QqiPP3QWSD/aSj8/kmlTP9p5yj7d84E/1FqR
      P1xrMz/cb/o+9/yFP2r1iz++nB0/tijwPkrlPD8yiHk/ncaWP/iSiT9htUo/G+l+PzK0Rz8wlWA/
      oF6oP40TYT8i7oc/u8EjP+i9Sz/2O3k/ej8PP3XVCT9uGR8/ZNRXP7WUnT9ITAQ/8KRqP4pYdz80
      6mU/aep5P/imPT9V5lo/SGSJP4b0VD/4iRE/8atEPz0ZCT8GUh0/cFEIP8hRLD8b7VI/Z4BMPzei
      Yz/FJXw/A9JQP8zxUj/DEEw/0BVCP+J1Mz9G+i0/p5lPPx7Q/D4xToo/5jcMP1QmUz98EEA/vjeA
      P4oyfT/x6Dk/+aqBP0S5Vz/WEjc/5ZygP/Qrcz9/84w/TpNVP0wpqD8eMhc/UBJePzjmRz/a7xY/
      ZLoNPyZ0Tj8CWik/pKuOPjp17T4961I/vK+4PxiHRz8h2ns/B8drP1pmUz+ABhc//bCCPxGdgj9t
      wnE/ETMlP+7rOz8JlVM/qmlGP/ldJj+iEiA/GfBJP/hKKj9F3G8/+DiIP5SFiz9spI4/jAcxP/Iu
      KT9eek8/DDktP5oPUj8UmRo/owI4PzD6KT8hi0w/nRmOP7HIbj+qNSg/5GUVP5OuKT+iyh8/drNR
      P34+jz+Skos/asdXPySYYT8cFCE/zb48PynGYT/CjOo+qsgmPzeaGT/Kjm0/y1xGP0b/cz/qZHc/
      T0BKPyLJKz/LK5U/aFwtP5wRBj8v84Q/fiRRP3txZD8GrDc/KQNRPz5CLz+InWI/rlg1P6lujz9S
      czw/kpEmPxWXQz8urEg/xGhaPzjVSj8n3Gs/HfdKP5qkij/zwyw/egJHP62zEj882js/TAD3PsoI
      cT9rKWk/eI6QP3w9MD82UlM/Aa4nP+rngD8Oo04/ugLvPoW6Lj/5xGM/odJQP06TOT9NW0A/I58h
      P17HWz+kDjs/rp3mPlXoSz/bYkI/8O8DP7hAPT9JLXM/FX6BPxFpXD8AxiU/J5htP9bEMT+76p4/
      bDWQPxTQLj+/NS0/qQpnP0IWeD8W/D8/tpliPzMfHT+OMUk/Vd2xP2iSoj9h1nA/0idYP1DgPj8J
      hEY/blwhP0WiVj+meeM+JQVHP5chZT+BWUE/+iUNP21RYD8BbWA/0peBP4C2LT9nt0o/C7t3P/5a
      sD9cpZA/9blCP6lXXT+t6UE/POARP2ZggD/i4WQ/15JrP33yJz/q1wY/SNREP/9lSD946TM/I9VH
      P/CNID9SSlY/4q0kPw2LEj9NkQs/fxA7Pz5REz+iCHI/4utJP1qunD/NZBw/sK0RP9Wdoz8KrRU/
      s9OdPwxzZT+y9nY/tT9wPzLcbz+hfEc/gEOvPhrThT8uRCA/clUPP7dOhz8bJG8/+lbLPwQFgz+v
      H0A/XQG9P9hZVT+fCgI/6g6JPyDiSj/Qgx8/QAqJP0RuIEAyA0o/aGNaP+Gjiz/0fKE/knxeP/ET
      bT+pi5w/Km82P0j9kD9QUl0/5u89PxyaiD5S9d0++H6EP1hHzj/hnIU/GmylP7Dnyz5M0r4/0iCZ
      P3BffD+8VNs+GFmbP0GYBz8nwog/4lthPx8gYz8+rAQ/eKuWP8AduT46GvM/PIMhP4sgeT+Q740/
      9GhZP+QRGD+UT5s+RixxP2RAxz7kkNw+wuUePzzdiz9e404/glg/Pwl6lz/hxHg/dP4wP2pgsz9I
      v0A/p0FBP8LqID9pNXs/fjSaPxh0Fj8u1jI/S1uJP9kBjj8m3VE/qvxkP5FfVD9U6eY+y/d8P9J1
      OT+mxMA/ZKSGP3hRhj8sPNk/gDWcP2pqbD/88mc/ceJSPzTBuD/VS2U/wuseP8bdYT94Pvs/ufbO
      P6DtKT9yZu4+8H1XP+vqlj82QTo/i9vpP5qlHD90QAI/Cl48P7wAjz/+DsY/87aAP9PVaD+w09g/
      sHlPP94hJj8u+6I/W89JP6bLYT9sgkU/1Iv+Pjgrxz50pMg+PFGgP5pCMj+STx8/pZYkPwx3gj8A
      EmQ/ee9bP8ARHz9HWVE/rXldP8HZAz/2zVw/1LSWPzAiHz81uKg/zW0cP5rfmz/KyJg/R8u9P5T+
      jT+1/aA/dRLBP/OBez+eGms/x3KQP4RuyT+q2lc/RDedPzd+iz+rro0/IAJ2P5RP4z/kgg8/7YlM
      P4+HAj+qOPI+3rSlPz8PiT+eaME+ccqsPwUGjD8O4qo/RmCiP8h6Rz/xzbA/5WFBPzl0IT+WqlE/
      oAevP8Pgnj/lA4o/iIc/P17GmD+oq+4/lC3dPzDdpz82Fh0/Sf6MP5bo+z/k8Dk/5kx8P30lxT+u
      uz0/aaWGPyVWbD8MO90/Qet8P2P2Zj+iu44/Ml8bP3TwJT8UT2s/hXdDPyiEiD8jIlE/KjTGPsy7
      ZD/Cr64/gZGsP65niT5aYh4/iDYIPxdQYD8saRI+jCWbPmXufj8X2Es/pD4DP8U1qz8Et2I+cGnN
      PVLJvD4CmyY/LzpQPxA8qD3c+5U/oTgzP6JSgz+iLcc+EhjCPqRfbT5qDMQ+MOM6PnhxvT27umU/
      7HwBP1jC3z7L8QdAkqU+PxKMvD8HL2E/HwEsP2iAaz4sV5g/b5yPP0134j/yKwVAL7APQEVsuz+S
      67E/cVmgP4VFmz/OHRc/kjrrPpRrUT/u9SBA5hbZP7JsHT927QBA1K3vPo5SnT/kCXo+FFg9P4jt
      1j/d1Vw/6gQBQFrMJD9Tgqo/MJwHQNTWiT1kEYe93hk8Po+onz7GSP+8rIKevcKQhj1nwze+v6s5
      uhppkD7rlBc+EoiBvXj6XD4PmxQ+4SdMPtYqfb6cbIW+kzh+vUJjbD3wv8O9UPITPLdmJ75Glx++
      /MAuPZgmGz2UP5y9CfAhvvXBd77MY5i+QXDCPeABQD1ydTe9KXVUPcb4Gb10Gr29GVQEP3fPfjsm
      M24+0J7MPh+RGjyCXBG8GMz8PWwXRT4NJqm91hlsvc56UL68ufe9uBMFvtyzAb5K0LO9O7y4vdKI
      AD8U6Du+bn24vQYaFD7Eo1E+MLLZPfjgpjy994S+s1oMPTEWzb0CW4A+NjWovp8eK76rLX6+q3xa
      vqsVD74LS329IYavPXliEj2IZRo+poKBvu3Mxj0QXwy9rGzKvHWG1z3//Ey6KTcMvpxSVL2R57U9
      UR9uPUfM7LxsBxO+lEouPOL8c77OkbS+3F/mPXgExT1si4c+yPZ2vqvDQL480NE9d9dJvSTk5b2P
      BQu+6ob3vJST+r33ZfC9l4JbvYs1ML5hHCS+OwNFvHMtwzwN0cy8yLj2vQb8Ez/HVCi8i8Novf3E
      Ir7XeDo90StuvjIKzr0h6Zi9eDg3vnvZk76uYGM+wwzzPS5eX77q+xi9YIfeO1JYET67yDq8woFJ
      PHSLtz1JfU69cwh2vZaELb6kZxc9pBMrvgDrGz3U9W8+OLQSvgabJr2vRHC9N5ygvhS+Mb7WeQc9
      JEEsvmGR372fSLC9kq1+vp3lj70TWPu9JvD4vVuCeL70lcy9MSS2vdROhz1jFXa+twSRvqVLhD3X
      ImO+9KysvWnYLr4lj3e9AnK3vZPwhL7U5jC+EsYKvq0BA74C9uu9HxlUvsoBEb7YMuK+FVwtvh/+
      Ab4w9HO+ZBQkvu2P1LoaE+S998fDvQWM2b0Px2u+hsGiPB5R8r2IvY29sB4SvgXyir22k8C98v3V
      vQhpRr7XGNq9WVwbvuCKSr7jdgM95j7qvSMB7j3eMtK9ysFEvVUckT2b9Me9kFbXvWoNMr7Vo7W9
      Rm2jvvAQNj73AjC+DWw/PIwRxztHdUO+MORPvYqyDL6nEgQ+XAIsvgqFFL66RSO+3X1zvrSogr1f
      a9i8JWNIvRkobb7qX7O9x7zZvdssS74gt529P1HvvWaA+j2okBq+Jy9dvtJcE72Y9Va+8n2HvUT7
      Or6PiB69GomcvN9zLr62dAW+jdH9vbGWsb0RRCa+P/1FvpZvKr5IYjg8g7OVPNh7Rr4pig++Ivy+
      vTv/xrzb1mO+saGRvp2Ggr0+GYS+VfMUvoUEKT50bpi9CPE4vbSKqb2bHna+xb2Bvpo1nD3K2Qq9
      DVryvO2Gtr19SNi9Pu8mPU2Kob2fdpS9ESzRviSvmr13sqG9xEvnvUfx8L3laFw9PQiHPJ6HM71P
      BMK+/k9xvXocKb5WqQu+zYa3vRVPmb10uZa9hCtWvjOxgb4uPki+z0GLvouVjL0l90Q9YlgzPXDT
      w72SyEW9oDfuPGImQL15GhK+aSaRPNfA9T0F9ze+6fACvhQkmL35b9o8VYVlvV6ypL5bxpe9RnPO
      veYf6713Pig9jhCdvJh/Tb4YDEq9uhEHvktwXL506Bq+kM4Dvqfig71238q9sAUDvs6fZ77oUPK7
      Sl1lPCSMIb7t6za9M0t2vefCPL7t/cI90wnLPHmqDb5bvmw9M9sDPtnW7rz6jdS9nzGHvUHnEr6O
      rIi+P+s4PH6njb2VJg++AMLcuSIaXL7JJ6M8oQFTvmRTCjyKZh2+E8x4vb8IQ7xf9B2+UgncvdkN
      PL6aPN+9bEDpveRdBL5mgCu9odnDvZ4LIL5L2lK+xGXlPURzAz6ltiG+RQ25vabO470GuoS8fG8G
      vLvzjT2sx1E9cYKAO2n6kr2pXi2+xLbqvJnpubwRzka+cJNuvFm5871YDxC+kzSJvmIaS7xepyS8
      x/f5PIGOD76M0QS+ixeSvVz4Mr4E7bG9LCtbPctlQjyaMoM+eXuqvhs2Qb4PakC+2MHAvez0ML3A
      Yu699GLBPU8yTb07Sy49HyPnvf1+gb0adGw9pXLkPZX6lb5dcIU+SJ+sPBnK973rDJQ+VI72Pq0a
      Vz6lQUU+sTWiPuJrEL6kf4a9p0s1v6IyxjxHhQ2/m8DavCy0Ur4JoVO9Wkk4vXpE7r3QoYI+m4DY
      vKCQLb/JG5W+YeccPW0q1j7UTfm92YGVPmJg3L0QMMW87SHyvcrILz2bY2s9T32pvmUdpT3GoIs+
      l6CxvicgrTwNLLk9kgDUvUTK1z7KlNu+CVN1vgdV2z0iDxu+n32QPZO7Yj4geZq91slFvsUGyb3I
      +XU9hwezvExrmL2uWdY9KR8DPvR7Db6VomU+peI5verFmbuQRlo+knzNvuI1YLs5yp++SJsBv/C1
      hL5z0m2+dSCmPq2XDz2Gk6U+qfvHvnJ7Ij6sjkC/G4ghvmcVIb7AlJW+2xpbvoXGEb3cPiW+TfVh
      v4OyFb76Cgm+UFSlvj/aFb7GFau90colvp7Yvr4Pjg4+0YLEvl859jxxKra+YElgvrSzpL4aT2u+
      TpfWvg8+ib44sFa+1GoyvoePMb6fsRy/ZTCEvVXEn70F0+2+QW/QvcJT7Dyk2ey+/vzBPlYXyr2x
      YO2+fzWPvhlLVr0AXqa+ThbyvmVvqL7Zyt2+RbXYvuazvb58VfK+F1+xvs7a175VMR2+qoK9vXZF
      hj3INzq+y1F4vklTrr64Lk283Jf9vdL7Bj4ugCY+5YiwPpUGIr4qCec9TuiVPk9uIT5oNUo9ES6b
      u7YSIr5rhXU8A5sEPgXcjD7eRz8/9M8ovsFBgT6w2US9s/aiPszET76V+7A+L2mfvrZkQT4gxbk+
      WC5nvkZwzD7vMo09bD+ivjnir7zqAZm+sQ2RPj/QBD+6iNW+8pc8voEVSz6vIaq+I464voCziD52
      O/Y+OMW5var7k74p6wY/VdEPPmliHj++f4G+Ad6gvnpH2b1C2sg+P9GdPdUTmj1l7AO9iMMXPp99
      lDpgBdo+YXUIvjxu0z2A23o5+fqdPgq7Yb0MuJA+G8OzvvWhv71J15U8eV/fPvm8gT0z0xy+5MIJ
      vqNE/LxMpaU+rtGCPmUOcL6TYxa+4mUjPm7kGr+4N+a+6S0LvgWEZ749Rei++25XPl4o3D6M22q+
      IwBwvh14KD9q4Lm99vf6vkX2nb79eXq+WsGyPejzFD/Kmxg+RnG3vqMAIT+VPjO9gnHWvcjsfr7K
      aXK/iIDEv5bpB7+NOJE9b3qIvjLli76QJWe/tNT2PkOPbT4AYbW9zH86vyasq74gI4e+LqHTPsYT
      kz19KUu+XEe5vvu1rL6+Sfc+0U2Ov/xndL6lskU+oa0iv2vVmz4xQZK+NO46vw335L52nN2+yJNA
      v1X0Hb9GvQK/y+bmPX+Hib72ZoI+/gU8Phv66j3+BTw+3PcyPttX/T0Z+uo921f9PUy7CT7Ohyg/
      mq8wP595LT8=
